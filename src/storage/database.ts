import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { abort, abortIfFrozen, untilThawed } from './frozen-page.ts';

export type StorageError = 'unavailable' | 'silent' | 'full' | 'damaged' | 'unsupported';

/** Safari can leave a request unanswered for ever, above all after the app was in the background. */
const TIMEOUT_MS = 3000;
/** A new connection that is no quicker points to a slow device, so it is given longer. */
const RETRY_TIMEOUT_MS = 12_000;
/** The timeout is counted in steps, so that time in a stalled or frozen page counts as only one. */
const STEP_MS = 1000;
const SCREEN_WAIT_MS = 400;

const errors = new Set<StorageError>();
const listeners: ((error: StorageError) => void)[] = [];
const answerListeners: (() => void)[] = [];

/** Each kind is told once a page load, even if it came up before the listener did. */
export function onStorageError(listener: (error: StorageError) => void): void {
  listeners.push(listener);
  for (const error of errors) listener(error);
}

/** Silence is the one error that ends, and is told again if it comes back. */
export const onSilenceEnded = (listener: () => void): void => void answerListeners.push(listener);

export const isStorageSilent = (): boolean => errors.has('silent');

export function reportStorageError(error: StorageError): void {
  if (errors.has(error)) return;
  errors.add(error);
  // Later, so that a listener cannot break the transaction that met the error.
  for (const listener of listeners) queueMicrotask(() => listener(error));
}

/** Storage that is slow to answer must not hold up a screen for long. */
export const orTimeout = <T>(answer: Promise<T>): Promise<T | undefined> =>
  Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, SCREEN_WAIT_MS))]);

type Work = (store: IDBObjectStore) => Promise<void> | void;

let connection: UseStore | undefined;

async function attempt(
  mode: IDBTransactionMode,
  work: Work,
  timeoutMs: number,
): Promise<StorageError | null> {
  const used = (connection ??= createStore('ochimono', 'data'));
  let transaction: IDBTransaction | undefined;
  let abandoned = false;
  let timer: number | undefined;
  let waitedMs = 0;
  try {
    await new Promise((resolve, reject) => {
      timer = window.setInterval(() => {
        if ((waitedMs += STEP_MS) >= timeoutMs) reject(new Error('No answer'));
      }, STEP_MS);
      used(mode, (store) => {
        if (abandoned) return;
        transaction = store.transaction;
        const { db } = transaction;
        db.onversionchange = () => db.close();
        const done = Promise.all([promisifyRequest(transaction), work(store)]);
        abortIfFrozen(transaction, done);
        return done;
      }).then(resolve, reject);
    });
    return null;
  } catch (error) {
    abandoned = true;
    abort(transaction);
    // An abort may reject with null, or with the error of a request that merely went down with it.
    const cause = transaction?.error ?? error;
    if (cause instanceof DOMException && cause.name === 'QuotaExceededError') return 'full';
    transaction?.db.close();
    if (connection === used) connection = undefined;
    return waitedMs >= timeoutMs ? 'silent' : 'unavailable';
  } finally {
    clearInterval(timer);
  }
}

/**
 * Runs `work` in one transaction, and tells whether that was committed; it never rejects. After a
 * failure `work` runs once more, on a new connection. It may await nothing but the store's requests.
 */
export async function transact(
  mode: IDBTransactionMode,
  work: Work,
  timeoutMs = TIMEOUT_MS,
): Promise<boolean> {
  let error = await attempt(mode, work, timeoutMs);
  if (error && error !== 'full') {
    await untilThawed();
    error = await attempt(mode, work, Math.max(timeoutMs, RETRY_TIMEOUT_MS));
  }
  if (error) reportStorageError(error);
  else if (errors.delete('silent')) for (const listener of answerListeners) listener();
  return !error;
}
