import { signal } from '@preact/signals-core';
import { FormatError } from '../formats/problem.ts';

export type StorageError =
  'unavailable' | 'silent' | 'full' | 'damaged' | 'unsupported' | 'migrating' | 'unmigrated';

/** Storage gave no answer, so nobody knows what it holds. The player has been told. */
export class ReadFailure extends FormatError {
  constructor() {
    super({ code: 'unreadStorage' });
  }
}

/** For a screen that can go on without an answer. Undefined says that there was none. */
export const orUnread = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => {
    if (error instanceof ReadFailure) return undefined;
    throw error;
  });

/** The errors that last, each with a token that is new whenever the player should be told. */
export const storageErrors = signal<ReadonlyMap<StorageError, symbol>>(new Map());

export const hasStorageError = (error: StorageError): boolean => storageErrors.peek().has(error);

/** The player is told once for as long as it lasts, and again if it `isNews` of a further loss. */
export function reportStorageError(error: StorageError, { isNews = false } = {}): void {
  if (isNews || !hasStorageError(error))
    storageErrors.value = new Map(storageErrors.peek()).set(error, Symbol());
}

export function endStorageError(error: StorageError): void {
  const left = new Map(storageErrors.peek());
  if (left.delete(error)) storageErrors.value = left;
}
