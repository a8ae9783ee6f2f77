import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import {
  endStorageError,
  orUnread,
  ReadFailure,
  reportStorageError,
  type StorageError,
} from '../errors.ts';
import { abort, abortIfFrozen, untilThawed } from './frozen-page.ts';

/** Safari can leave a request unanswered for ever, above all after the app was in the background. */
const TIMEOUT_MS = 3000;
/** A new connection that is no quicker points to a slow device, so it is given longer. */
const RETRY_TIMEOUT_MS = 12_000;
/** The timeout is counted in steps, so that time in a stalled or frozen page counts as only one. */
const STEP_MS = 1000;
/** For work on the whole store. Years of records take a slow phone far longer than a save does. */
export const WHOLE_STORE_MS = 120_000;
const SCREEN_WAIT_MS = 400;
/** A player who has waited this long for storage is told so, and offered a way on. */
export const LONG_WAIT_MS = 2000;

/** Gives undefined if storage fails or takes over `ms`, so that it cannot hold up a screen. */
export const orTimeout = <T>(answer: Promise<T>, ms = SCREEN_WAIT_MS): Promise<T | undefined> =>
  Promise.race([orUnread(answer), new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);

export type TransactionBody = (store: IDBObjectStore) => Promise<void> | void;

/** An IndexedDB database that may be full, forbidden or silent. */
export class Database {
  #connection?: UseStore;

  constructor(private readonly name: string) {}

  /**
   * Runs `work` in one transaction, and gives the reason if that was not committed; it never rejects.
   * After a failure `work` runs once more, on a new connection. It may await only the store's requests.
   */
  async tryTransaction(
    mode: IDBTransactionMode,
    work: TransactionBody,
    timeoutMs = TIMEOUT_MS,
  ): Promise<StorageError | null> {
    let error = await this.#attempt(mode, work, timeoutMs);
    if (error && error !== 'full') {
      await untilThawed();
      error = await this.#attempt(mode, work, Math.max(timeoutMs, RETRY_TIMEOUT_MS));
    }
    if (!error) endStorageError('silent');
    return error;
  }

  /** The same, but it tells the player of a failure, and its caller whether all went well. */
  async transact(
    mode: IDBTransactionMode,
    work: TransactionBody,
    timeoutMs?: number,
  ): Promise<boolean> {
    const error = await this.tryTransaction(mode, work, timeoutMs);
    if (error) reportStorageError(error);
    return !error;
  }

  /** What `reader` finds in a read-only transaction. Throws a ReadFailure if storage failed. */
  async query<T>(reader: (store: IDBObjectStore) => Promise<T>, timeoutMs?: number): Promise<T> {
    let found!: T;
    const work = async (store: IDBObjectStore) => void (found = await reader(store));
    if (!(await this.transact('readonly', work, timeoutMs))) throw new ReadFailure();
    return found;
  }

  async #attempt(
    mode: IDBTransactionMode,
    work: TransactionBody,
    timeoutMs: number,
  ): Promise<StorageError | null> {
    const used = (this.#connection ??= createStore(this.name, 'data'));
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
          // Were it to throw at once, nothing would be listening for the abort that follows.
          const working = (async () => work(store))();
          const done = Promise.all([promisifyRequest(transaction), working]);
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
      if (this.#connection === used) this.#connection = undefined;
      return waitedMs >= timeoutMs ? 'silent' : 'unavailable';
    } finally {
      clearInterval(timer);
    }
  }
}

export const database = new Database('ochimono-changes');

/** Earlier releases kept everything here, and a tab of one may still be writing. */
export const releasedDatabase = new Database('ochimono');
