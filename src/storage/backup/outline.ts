// Sync compares and merges a few changes at a time, and cannot read every replay to do so. It works from
// an outline of the store: all that a backup has, but with a stand-in in the place of each value.
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { hasValue, merge, type Change, type Changes } from '../../formats/stored/change.ts';
import { arrivals } from '../arrivals.ts';
import { ReadFailure } from '../errors.ts';
import { labWork } from '../lab-work.ts';
import { BLOCK_PREFIX, blocksUnder, unpack } from '../saves/blocks.ts';
import { SAVE_PREFIX } from '../saves/saves.ts';
import { settings } from '../settings.ts';
import { isReleased } from '../store/clock.ts';
import { WHOLE_STORE_MS } from '../store/database.ts';
import { endOfPrefix, entriesUnder, keysIn, read } from '../store/entries.ts';
import { changeIn, CLOCK_KEY, GONE, mergeEntries, placeOf } from '../store/layout.ts';
import { heldUnder, query, readWithHeld } from '../store/reading.ts';
import { writeAll } from '../store/writing.ts';
import { isLocal, isSetting, readStore } from './backup.ts';
import { checkChange } from './kinds.ts';
import { planMerge } from './plan.ts';

const STAND_IN = {};

/** Few enough keys to be taken in within a frame. */
const KEYS_AT_ONCE = 1000;

/** It stays the same for as long as the store does. Undefined while there are changes that are not stored. */
export async function readClock(): Promise<string | undefined> {
  const clock = await query((store) => read(store, CLOCK_KEY));
  return heldUnder('').length > 0 ? undefined : String(clock);
}

const outlined = (change: Change): Change =>
  hasValue(change) ? { ...change, value: STAND_IN } : change;

/** The changes that lie between two places, without their values. */
async function timesBetween(store: IDBObjectStore, after: string, end: string): Promise<Change[]> {
  const places = await keysIn(store, IDBKeyRange.bound(after, end, true), KEYS_AT_ONCE);
  // Blocks, summaries and the clock have no time.
  const changes = places
    .filter((place) => place.includes(' '))
    .map((place) => changeIn([place, STAND_IN]));
  const last = places.at(KEYS_AT_ONCE - 1);
  return last ? changes.concat(await timesBetween(store, last, end)) : changes;
}

async function outlineIn(store: IDBObjectStore): Promise<Changes> {
  const outline = mergeEntries(await entriesUnder(store, GONE));
  merge(outline, await timesBetween(store, '', GONE));
  return merge(outline, await timesBetween(store, endOfPrefix(GONE), endOfPrefix('')));
}

export async function readOutline(): Promise<Changes> {
  const outline = await readWithHeld('', outlineIn, WHOLE_STORE_MS);
  for (const change of outline.values()) if (isLocal(change)) outline.delete(change.key);
  return outline;
}

/** A damaged value would take the place of another device's sound copy, which has the same time. */
function unlessDamaged(change: Change): Change | undefined {
  const refusal = orRefusal(() => checkChange(change));
  return refusal instanceof FormatError && !refusal.isUnsupported ? undefined : change;
}

/** These changes with their values, less any that is damaged, or has been replaced since the outline was read. */
export function filledIn(changes: Change[]): Promise<Change[]> {
  const held = merge(new Map(), heldUnder(''));
  const fill = async (store: IDBObjectStore, change: Change): Promise<Change | undefined> => {
    const { key, time } = change;
    if (held.get(key)?.time === time) return held.get(key);
    if (change.value !== STAND_IN) return change;
    const value = await read(store, placeOf(change));
    if (value === undefined) return undefined;
    if (!key.startsWith(SAVE_PREFIX)) return unlessDamaged({ key, time, value });
    const slot = key.slice(SAVE_PREFIX.length, key.lastIndexOf(':'));
    const blocks = await blocksUnder(store, `${BLOCK_PREFIX}${slot}:`);
    return unlessDamaged(unpack({ key, time, value }, blocks).change);
  };
  return query(async (store) => {
    const filled = await Promise.all(changes.map((change) => fill(store, change)));
    return filled.filter((change) => change !== undefined);
  }, WHOLE_STORE_MS);
}

/** A released save or study does not say what it goes on from, so the merge has to look at the values. */
const needsValues = (change: Change) =>
  hasValue(change) &&
  isReleased(change.time) &&
  [SAVE_PREFIX, labWork.prefix].some((prefix) => change.key.startsWith(prefix));

/** The keys that these changes name, and all that those lead to. */
function partFor(incoming: Change[], outline: Changes): Changes {
  const part: Changes = new Map();
  for (const start of incoming.flatMap(({ key, next }) => [key, next ?? key])) {
    let change = outline.get(start);
    for (; change && !part.has(change.key); change = outline.get(change.next ?? change.key))
      part.set(change.key, change);
  }
  return part;
}

/** Merges as an import does, and keeps the outline in step. Throws a ReadFailure if storage fails. */
export async function mergeIn(incoming: Change[], outline: Changes): Promise<void> {
  const here = incoming.some(needsValues) ? await readStore() : partFor(incoming, outline);
  const { changes } = planMerge(here, incoming);
  if (changes.length > 0 && !(await writeAll(changes, here))) throw new ReadFailure();
  // The whole store may be ahead of the outline.
  const known = incoming.flatMap(({ key }) => here.get(key) ?? []);
  merge(outline, [...known, ...changes].map(outlined));
  if (changes.some(isSetting)) await settings.load();
  if (changes.length > 0) arrivals.change();
}
