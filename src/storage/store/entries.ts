import { promisifyRequest } from 'idb-keyval';

export type Entry = readonly [key: string, value: unknown];

/** Sorts after every key that starts with `prefix`. */
export const endOfPrefix = (prefix: string): string => `${prefix}\uffff`;

export const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, endOfPrefix(prefix));

export const read = (store: IDBObjectStore, key: string) =>
  promisifyRequest<unknown>(store.get(key));

export const keysIn = (store: IDBObjectStore, range: IDBKeyRange, most?: number) =>
  promisifyRequest(store.getAllKeys(range, most)) as Promise<string[]>;

export async function entriesIn(store: IDBObjectStore, range: IDBKeyRange, most?: number) {
  const [keys, values] = await Promise.all([
    keysIn(store, range, most),
    promisifyRequest<unknown[]>(store.getAll(range, most)),
  ]);
  return keys.map((key, at): Entry => [key, values[at]]);
}

/** Few enough to be read and checked within a frame. */
export const BATCH = 200;

/** Reads in batches, so that the page can draw between them however many there are. */
export async function entriesUnder(store: IDBObjectStore, prefix: string): Promise<Entry[]> {
  let batch = await entriesIn(store, startingWith(prefix), BATCH);
  const entries = [...batch];
  while (batch.length === BATCH) {
    const rest = IDBKeyRange.bound(batch[BATCH - 1][0], endOfPrefix(prefix), true);
    batch = await entriesIn(store, rest, BATCH);
    entries.push(...batch);
  }
  return entries;
}
