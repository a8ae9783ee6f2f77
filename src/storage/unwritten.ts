// A write that fails is not forgotten. It is kept in memory and tried again, and until it succeeds,
// lists and backups show what it would have stored.
import type { Entries } from '../formats/stored/backup.ts';
import { tryTransaction, type TransactionBody } from './database.ts';
import { endStorageError, reportStorageError } from './errors.ts';

const RETRY_MS = 5000;

interface Write {
  work: TransactionBody;
  /** What it leaves in the store, by key. Undefined stands for a value that it removes. */
  entries?: Entries;
  /** Set if the player asked for it, and so must hear of every failure. */
  isAsked?: boolean;
}

/** By name, the latest write that has not been committed. */
const unwritten = new Map<string, Write>();
/** The names whose last write to end was a failure. */
const failing = new Set<string>();
const underWay = new Set<Write>();
const listeners = new Set<() => void>();
let timer = 0;

async function attempt(name: string, write: Write) {
  underWay.add(write);
  const error = await tryTransaction('readwrite', async (store) => {
    await write.work(store);
    // Without waiting for the last answers, which a page that is going away may not live to hear.
    store.transaction.commit();
  });
  underWay.delete(write);
  if (unwritten.get(name) !== write) return error;
  if (error) {
    failing.add(name);
    timer ||= window.setTimeout(() => void retryWrites(), RETRY_MS);
  } else {
    unwritten.delete(name);
    const wasLastFailure = failing.delete(name) && failing.size === 0;
    if (wasLastFailure) (['full', 'unavailable'] as const).forEach(endStorageError);
    for (const listener of listeners) listener();
  }
  return error;
}

/** Tells whether the first try was committed. It takes the place of any earlier write of its name. */
export async function writeOrRetry(name: string, write: Write): Promise<boolean> {
  const isNews = write.isAsked === true || !failing.has(name);
  unwritten.set(name, write);
  const error = await attempt(name, write);
  if (error) reportStorageError(error, { isNews });
  return !error;
}

export async function retryWrites(): Promise<void> {
  clearTimeout(timer);
  timer = 0;
  const due = [...unwritten].filter(([, write]) => !underWay.has(write));
  await Promise.all(due.map(([name, write]) => attempt(name, write)));
}

export const unwrittenAs = (name: string): Write | undefined => unwritten.get(name);

export const hasFailedWrites = (): boolean => failing.size > 0;

/** Calls `listener` after each write that is committed, until it is told not to. */
export function onWritten(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Stored values by their names under `prefix`, as they will be once all is written. */
export function withUnwritten(
  prefix: string,
  stored: Iterable<readonly [string, unknown]> = [],
): Map<string, unknown> {
  const values = new Map(stored);
  for (const { entries = {} } of unwritten.values()) {
    for (const key of Object.keys(entries).filter((each) => each.startsWith(prefix))) {
      if (entries[key] === undefined) values.delete(key.slice(prefix.length));
      else values.set(key.slice(prefix.length), entries[key]);
    }
  }
  return values;
}

// The player may have been away to make room, or may be about to close the page.
document.addEventListener('visibilitychange', () => void retryWrites());
