// The one way to write. Changes go to the database at once, without a read. Until they are
// committed they are also held here, where readers see them and from where they are tried again.
import { merge, type Change, type Changes } from '../../formats/stored/change.ts';
import { Revision } from '../../runtime/observable.ts';
import { endStorageError, reportStorageError } from '../errors.ts';
import { database, WHOLE_STORE_MS } from './database.ts';
import { BATCH, read } from './entries.ts';
import { CLOCK_KEY, dropSummariesOf, putChange, putClock, type NewChange } from './layout.ts';
import { keepInReserve, takeReserves } from './reserve.ts';

const RETRY_MS = 5000;
/** A write that takes longer than this is kept in reserve, since a phone kills a page without warning. */
const SLOW_MS = 250;

/** Changes that are committed together or not at all. */
interface Write {
  changes: Changes;
  hasFailed: boolean;
  isUnderWay?: boolean;
}

/** It changes whenever this page has stored something. */
export const commits = new Revision();

const writes = new Set<Write>();
let retryTimer = 0;
let reserveTimer = 0;
let hasLeft = false;

/** Without what only this page's write needs. */
const bare = ({ key, time, value, next }: NewChange): Change => ({
  key,
  time,
  ...(value !== undefined && { value }),
  ...(next && { next }),
});

export const unwritten = (): Change[] =>
  [...writes].flatMap(({ changes }) => [...changes.values()].map(bare));

export function isUnwritten(key: string): boolean {
  commits.track();
  return [...writes].some(({ changes }) => changes.has(key));
}

export const hasFailedWrites = (): boolean => [...writes].some(({ hasFailed }) => hasFailed);

function reserve(): void {
  clearTimeout(reserveTimer);
  reserveTimer = 0;
  keepInReserve(unwritten());
}

/** Each change replaces what its key held. Set `isAsked` if the player must hear of every failure. */
export async function write(changes: NewChange[], { isAsked = false } = {}): Promise<void> {
  if (changes.length === 0) return;
  const own: Write = { changes: merge(new Map(), changes), hasFailed: false };
  // An earlier write to one of these keys goes along whole, or it could be committed in part.
  for (const earlier of writes) {
    if (!changes.some(({ key }) => earlier.changes.has(key))) continue;
    writes.delete(earlier);
    merge(own.changes, earlier.changes.values());
    own.hasFailed ||= earlier.hasFailed;
  }
  const isNews = isAsked || !own.hasFailed;
  writes.add(own);
  if (hasLeft) reserve();
  else reserveTimer ||= window.setTimeout(reserve, SLOW_MS);
  const error = await attempt(own);
  if (error) reportStorageError(error, { isNews });
}

async function attempt(own: Write) {
  own.isUnderWay = true;
  const error = await database.tryTransaction('readwrite', (store) => {
    if (!writes.has(own)) return;
    for (const change of own.changes.values()) putChange(store, change);
    putClock(store);
    // Without waiting for the answers, which a page that is going away may not live to hear.
    store.transaction.commit();
  });
  own.isUnderWay = false;
  if (!writes.has(own)) return error;
  if (error) {
    own.hasFailed = true;
    retryTimer ||= window.setTimeout(() => void retryWrites(), RETRY_MS);
    return error;
  }
  writes.delete(own);
  if (writes.size === 0) reserve();
  if (own.hasFailed && !hasFailedWrites())
    (['full', 'unavailable'] as const).forEach(endStorageError);
  commits.change();
  return null;
}

export async function retryWrites(): Promise<void> {
  clearTimeout(retryTimer);
  retryTimer = 0;
  await Promise.all([...writes].filter(({ isUnderWay }) => !isUnderWay).map(attempt));
}

/** Writes what earlier pages had to leave in reserve. */
export function writeReserves(): void {
  void write(takeReserves());
  reserve();
}

/**
 * For changes that have a home elsewhere, as in a backup, and so need not be held here. `here` is
 * what the store held when they were planned. They are stored in one transaction. False if that
 * failed, and then nothing has changed.
 */
export async function writeAll(changes: Change[], here: Changes): Promise<boolean> {
  const work = async (store: IDBObjectStore) => {
    for (const [count, change] of changes.entries()) {
      const earlier = here.get(change.key);
      putChange(store, { ...change, replaces: earlier ? [earlier] : [] });
      // This lets the page draw. Awaiting a timer instead would end the transaction.
      if (count % BATCH === 0) await read(store, CLOCK_KEY);
    }
    dropSummariesOf(store, changes);
    putClock(store);
  };
  const isDone = await database.transact('readwrite', work, WHOLE_STORE_MS);
  if (isDone) commits.change();
  return isDone;
}

export function watchForLeaving(): void {
  // The player may be about to close the page, or may have been away to make room.
  document.addEventListener('visibilitychange', () => void retryWrites());
  // On a reload Chromium sends `pagehide` while the document still counts as visible.
  addEventListener(
    'pagehide',
    () => {
      hasLeft = true;
      reserve();
    },
    { capture: true },
  );
  addEventListener('pageshow', () => (hasLeft = false));
}
