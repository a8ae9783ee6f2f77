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

type Listener = (error: StorageError) => void;

const errors = new Set<StorageError>();
const listeners: Listener[] = [];
const endListeners: Listener[] = [];

/** A listener is also told of the errors that came up before it did. */
export function onStorageError(listener: Listener): void {
  listeners.push(listener);
  for (const error of errors) listener(error);
}

export const onStorageErrorEnded = (listener: Listener): void => void endListeners.push(listener);

export const hasStorageError = (error: StorageError): boolean => errors.has(error);

/**
 * Tells the listeners of an error, once for as long as it lasts. With `isNews` they are told again,
 * because the player has lost something more.
 */
export function reportStorageError(error: StorageError, { isNews = false } = {}): void {
  if (errors.has(error) && !isNews) return;
  errors.add(error);
  // Later, so that a listener cannot break the transaction that met the error.
  for (const listener of listeners) queueMicrotask(() => listener(error));
}

export function endStorageError(error: StorageError): void {
  if (errors.delete(error)) for (const listener of endListeners) listener(error);
}
