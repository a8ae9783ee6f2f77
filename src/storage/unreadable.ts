// What becomes of a stored value that cannot be read. Reading only ever reports it. One that is
// unsupported stays where it is for good. One that is damaged stays too, until something has to be
// written in its place or the player asks, and then it goes into quarantine.
import type { FormatError } from '../formats/problem.ts';
import { read, takeOrder } from './entries.ts';
import { reportStorageError } from './errors.ts';

export const QUARANTINE_PREFIX = 'aside:';

/** What this page has come across so far. */
export const damagedKeys = new Set<string>();
export const unsupportedNames = new Set<string>();

/** Tells the player of a value that could not be read, and returns why not. */
export function reportUnreadable(
  key: string,
  error: FormatError,
  { isNews = false } = {},
): 'damaged' | 'unsupported' {
  const { problem, isUnsupported } = error;
  const known = damagedKeys.size + unsupportedNames.size;
  if (problem.code === 'unsupported') unsupportedNames.add(problem.name);
  if (!isUnsupported) damagedKeys.add(key);
  const kind = isUnsupported ? 'unsupported' : 'damaged';
  reportStorageError(kind, { isNews: isNews || damagedKeys.size + unsupportedNames.size > known });
  return kind;
}

/** Moves values that belong together to where nothing overwrites or removes them. */
export async function quarantine(store: IDBObjectStore, keys: string[]): Promise<void> {
  const order = await takeOrder(store);
  for (const key of keys) {
    store.put(await read(store, key), `${QUARANTINE_PREFIX}${order}:${key}`);
    store.delete(key);
    damagedKeys.delete(key);
  }
}
