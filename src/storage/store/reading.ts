// A read gives what is stored, merged with what this page has yet to write. If storage gives no
// answer it throws a ReadFailure, so that nobody takes silence for an empty store.
import { promisifyRequest } from 'idb-keyval';
import { hasValue, merge, type Change, type Changes } from '../../formats/stored/change.ts';
import { ReadFailure } from '../errors.ts';
import { database } from './database.ts';
import { BATCH, endOfPrefix, entriesIn, keysIn, startingWith } from './entries.ts';
import { changeAt, changeIn, GONE, mergeEntries } from './layout.ts';
import { unwritten } from './writing.ts';

/** It gives the changes that there was no room for. */
type Migrate = () => Promise<Change[]>;

let migrate: Migrate = () => Promise.resolve([]);
let migration: Promise<unknown> = Promise.resolve();
let unmigrated: Change[] = [];

/** Takes in what a tab of an earlier release has written since. Every read waits for that. */
export function catchUp(): void {
  migration = migration.then(migrate).then((left) => (unmigrated = left));
}

export function migrateWith(way: Migrate): void {
  migrate = way;
  catchUp();
}

/** The changes that the database does not have. */
export const heldUnder = (prefix: string): Change[] =>
  [...unmigrated, ...unwritten()].filter(({ key }) => key.startsWith(prefix));

export async function query<T>(
  reader: (store: IDBObjectStore) => Promise<T>,
  timeoutMs?: number,
): Promise<T> {
  await migration;
  return database.query(reader, timeoutMs);
}

/**
 * Merges what `reader` finds with the held changes under `prefix`. One that is committed during the
 * read may be missing from both, so they are taken before it too.
 */
export async function readWithHeld(
  prefix: string,
  reader: (store: IDBObjectStore) => Promise<Changes>,
  timeoutMs?: number,
): Promise<Changes> {
  await migration;
  const before = heldUnder(prefix);
  return merge(await database.query(reader, timeoutMs), [...before, ...heldUnder(prefix)]);
}

export const byKey = (changes: Iterable<Change>): Change[] =>
  [...changes].sort((a, b) => (a.key < b.key ? -1 : 1));

export const changesAt = async (store: IDBObjectStore, keys: string[]): Promise<Changes> =>
  merge(
    new Map(),
    (await Promise.all(keys.map((key) => changeAt(store, key)))).flatMap((found) => found ?? []),
  );

/** The latest change to each of these keys, which start with `prefix`. */
export async function readKeys(prefix: string, keys: string[]): Promise<(Change | undefined)[]> {
  const changes = await readWithHeld(prefix, (store) => changesAt(store, keys)).catch(
    (error: unknown) => {
      // What this page has just made needs no storage, as the replay of a game that has ended.
      const held = merge(new Map(), heldUnder(prefix));
      if (error instanceof ReadFailure && keys.every((key) => held.has(key))) return held;
      throw error;
    },
  );
  return keys.map((key) => changes.get(key));
}

/**
 * The keys under `prefix` that have a value, with their times, in order. No value is read, and
 * neither is any deletion, so now and then one of them turns out to have gone.
 */
export async function readTimes(prefix: string, most?: number): Promise<Change[]> {
  const changes = await readWithHeld(prefix, async (store) => {
    const places = await keysIn(store, startingWith(prefix), most);
    return mergeEntries(places.map((place) => [place, true]));
  });
  return byKey(changes.values()).filter(hasValue);
}

/** The key from which about `count` values are left under `prefix`. */
export const startOfLast = (prefix: string, count: number): Promise<string> =>
  query(async (store) => {
    const request = store.openKeyCursor(startingWith(prefix), 'prev');
    (await promisifyRequest(request))?.advance(count);
    const cursor = request.readyState === 'pending' && (await promisifyRequest(request));
    return cursor ? justAfter(changeIn([cursor.key as string, true]).key) : prefix;
  });

/** The first key that could follow `key`. */
export const justAfter = (key: string): string => `${key}!`;

/**
 * The values under `prefix`, from the key `from` on. Each batch has a transaction of its own, so that
 * play and saving go on.
 */
export async function* readBatches(prefix: string, from = prefix): AsyncGenerator<Change[]> {
  const end = endOfPrefix(prefix);
  while (from !== end) {
    let until = end;
    const changes = await readWithHeld(prefix, async (store) => {
      const values = await entriesIn(store, IDBKeyRange.bound(from, end), BATCH);
      // The last key of a full batch may have a later change, so it is left for the next.
      until = values.length === BATCH ? changeIn(values[BATCH - 1]).key : end;
      if (values.length === 0 && heldUnder(prefix).length === 0) return mergeEntries([]);
      const gone = await entriesIn(store, IDBKeyRange.bound(GONE + from, GONE + until));
      return mergeEntries([...values, ...gone]);
    });
    const isInBatch = ({ key }: Change) => key >= from && key < until;
    yield byKey(changes.values()).filter(isInBatch).filter(hasValue);
    from = until;
  }
}
