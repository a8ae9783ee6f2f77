import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { abort, abortIfFrozen, untilThawed } from './frozen-page.ts';

export type Trouble = 'unavailable' | 'silent' | 'full' | 'damaged' | 'newer';

/** Safari can leave a request unanswered for ever, above all after the app was in the background. */
const PATIENCE_MS = 3000;
/** A new connection that is no quicker points to a slow device, so it is given longer. */
const RETRY_PATIENCE_MS = 12_000;
/** Patience is counted in beats, so that a page that was stalled or frozen loses only one. */
const BEAT_MS = 1000;
const SCREEN_WAIT_MS = 400;

const troubles = new Set<Trouble>();
const listeners: ((trouble: Trouble) => void)[] = [];
const answerListeners: (() => void)[] = [];

/** Each kind is told once a page load, even if it came up before the listener did. */
export function onStorageTrouble(listener: (trouble: Trouble) => void): void {
  listeners.push(listener);
  for (const trouble of troubles) listener(trouble);
}

/** Silence is the one trouble that ends, and is told again if it comes back. */
export const onSilenceEnded = (listener: () => void): void => void answerListeners.push(listener);

export const isStorageSilent = (): boolean => troubles.has('silent');

export function reportTrouble(trouble: Trouble): void {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  // Later, so that a listener cannot break the transaction that met the trouble.
  for (const listener of listeners) queueMicrotask(() => listener(trouble));
}

/** Storage that is slow to answer must not hold up a screen for long. */
export const soonOrNever = <T>(answer: Promise<T>): Promise<T | undefined> =>
  Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, SCREEN_WAIT_MS))]);

type Work = (store: IDBObjectStore) => Promise<void> | void;

let connection: UseStore | undefined;

async function attempt(
  mode: IDBTransactionMode,
  work: Work,
  patienceMs: number,
): Promise<Trouble | null> {
  const used = (connection ??= createStore('ochimono', 'data'));
  let transaction: IDBTransaction | undefined;
  let abandoned = false;
  let timer: number | undefined;
  let waitedMs = 0;
  try {
    await new Promise((resolve, reject) => {
      timer = window.setInterval(() => {
        if ((waitedMs += BEAT_MS) >= patienceMs) reject(new Error('No answer'));
      }, BEAT_MS);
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
    return waitedMs >= patienceMs ? 'silent' : 'unavailable';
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
  patienceMs = PATIENCE_MS,
): Promise<boolean> {
  let trouble = await attempt(mode, work, patienceMs);
  if (trouble && trouble !== 'full') {
    await untilThawed();
    trouble = await attempt(mode, work, Math.max(patienceMs, RETRY_PATIENCE_MS));
  }
  if (trouble) reportTrouble(trouble);
  else if (troubles.delete('silent')) for (const listener of answerListeners) listener();
  return !trouble;
}
