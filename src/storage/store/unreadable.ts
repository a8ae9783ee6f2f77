// A stored value that cannot be read is reported, and left where it is.
import type { FormatError } from '../../formats/problem.ts';
import { reportStorageError } from '../errors.ts';

/** What this page has come across so far. */
export const damagedKeys = new Set<string>();
export const unsupportedNames = new Set<string>();

/** `key` is for a value that the player can still set aside. */
export function reportUnreadable({ problem, isUnsupported }: FormatError, key?: string): void {
  const known = damagedKeys.size + unsupportedNames.size;
  if (problem.code === 'unsupported') unsupportedNames.add(problem.name);
  if (key && !isUnsupported) damagedKeys.add(key);
  const isNews = damagedKeys.size + unsupportedNames.size > known;
  reportStorageError(isUnsupported ? 'unsupported' : 'damaged', { isNews });
}
