import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { endStorageError, reportStorageError, type StorageError } from './errors.ts';
import { abort, abortIfFrozen, untilThawed } from './frozen-page.ts';

/** Safari can leave a request unanswered for ever, above all after the app was in the background. */
const TIMEOUT_MS = 3000;
/** A new connection that is no quicker points to a slow device, so it is given longer. */
const RETRY_TIMEOUT_MS = 12_000;
/** The timeout is counted in steps, so that time in a stalled or frozen page counts as only one. */
const STEP_MS = 1000;
const SCREEN_WAIT_MS = 400;
/** A player who has waited this long for storage is told so, and offered a way on. */
export const LONG_WAIT_MS = 2000;

/** Gives undefined after `ms`, so that storage which is slow to answer cannot hold up a screen. */
export const orTimeout = <T>(answer: Promise<T>, ms = SCREEN_WAIT_MS): Promise<T | undefined> =>
  Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);

export type TransactionBody = (store: IDBObjectStore) => Promise<void> | void;

let connection: UseStore | undefined;

async function attempt(
  mode: IDBTransactionMode,
  work: TransactionBody,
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
        waitedMs += STEP_MS;
        // A screen is waiting for a short read, whereas nobody waits for a write.
        const isAwaited = mode === 'readonly' && timeoutMs === TIMEOUT_MS;
        if (isAwaited && waitedMs >= LONG_WAIT_MS) reportStorageError('silent');
        if (waitedMs >= timeoutMs) reject(new Error('No answer'));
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
 * Runs `work` in one transaction, and gives the reason if that was not committed; it never rejects.
 * After a failure `work` runs once more, on a new connection. It may await only the store's requests.
 */
export async function tryTransaction(
  mode: IDBTransactionMode,
  work: TransactionBody,
  timeoutMs = TIMEOUT_MS,
): Promise<StorageError | null> {
  let error = await attempt(mode, work, timeoutMs);
  if (error && error !== 'full') {
    await untilThawed();
    error = await attempt(mode, work, Math.max(timeoutMs, RETRY_TIMEOUT_MS));
  }
  if (!error) endStorageError('silent');
  return error;
}

/** The same, but it tells the player of a failure, and its caller whether all went well. */
export async function transact(
  mode: IDBTransactionMode,
  work: TransactionBody,
  timeoutMs?: number,
): Promise<boolean> {
  const error = await tryTransaction(mode, work, timeoutMs);
  if (error) reportStorageError(error);
  return !error;
}

/** What `reader` finds in a read-only transaction. Undefined if storage failed, which is reported. */
export async function query<T>(
  reader: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  let found: T | undefined;
  await transact('readonly', async (store) => {
    found = await reader(store);
  });
  return found;
}
