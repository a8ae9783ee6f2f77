// Works out what a merge with another store's changes does to this one. The preview shows the plan,
// and an import or a migration writes it.
import { endOf, hasValue, merge, type Change, type Changes } from '../../formats/stored/change.ts';
import { makeJson } from '../../formats/stored/json.ts';
import { outgrown } from '../released/outgrown.ts';
import { BLOCK_PREFIX, unpack } from '../saves/blocks.ts';
import { SAVE_PREFIX } from '../saves/saves.ts';
import { timeJustAfter } from '../store/clock.ts';
import { entriesUnder } from '../store/entries.ts';
import { CLOCK_KEY, mergeEntries, SUMMARY } from '../store/layout.ts';
import { kindOf } from './kinds.ts';

export interface Plan {
  /** What has to be written. */
  changes: Change[];
  /** The other store's values that are new or newer. */
  added: Change[];
  /** Those that are here already, or have been gone on from. */
  present: Change[];
  /** The other store's values that have been deleted since, as the changes that would bring them back. */
  restorable: Change[];
  /** This store's values that are gone from the other. */
  removed: Change[];
  /** Whether it brings another continuation of something, or another game for a slot that has one. */
  keepsBoth: boolean;
}

/** The latest change to every key in the database, whether or not this release can read it. */
export async function readEverything(store: IDBObjectStore): Promise<Changes> {
  const entries = await entriesUnder(store, '');
  const blocks = new Map(entries.filter(([key]) => key.startsWith(BLOCK_PREFIX)));
  const isChange = (key: string) =>
    key !== CLOCK_KEY && !key.startsWith(SUMMARY) && !blocks.has(key);
  const changes = mergeEntries(entries.filter(([key]) => isChange(key)));
  for (const [key, change] of changes) {
    if (key.startsWith(SAVE_PREFIX)) changes.set(key, unpack(change, blocks).change);
  }
  return changes;
}

const isSame = (a: Change, b?: Change) => makeJson(a.value) === makeJson(b?.value);

function hasFork(here: Changes, theirs: Changes, after: Changes, added: Change[]): boolean {
  const isBothKept = (ours?: Change, other?: Change) =>
    ours?.key !== other?.key && [ours, other].every((end) => end && hasValue(after.get(end.key)));
  const news = new Set(added);
  const isNew = (change?: Change) => change && news.has(change);
  const goesTwoWays = ({ key, next }: Change) =>
    (next ?? here.get(key)?.next) !== undefined &&
    isNew(endOf(theirs, key)) &&
    isBothKept(endOf(here, key), endOf(theirs, key));
  const slotIn = ({ key }: Change) => key.slice(0, key.lastIndexOf(':'));
  const ourSaves = [...here.values()].filter(
    (change) => hasValue(change) && kindOf(change) === 'saves',
  );
  const sharesSlot = (save: Change) =>
    ourSaves.some((ours) => slotIn(ours) === slotIn(save) && isBothKept(ours, save));
  return added.some(sharesSlot) || [...theirs.values()].some(goesTwoWays);
}

export function planMerge(here: Changes, incoming: Change[]): Plan {
  const theirs = merge(new Map(), incoming);
  const all = merge(new Map(here), theirs.values());
  // A value here does not make way for one that has not arrived, as when that is damaged.
  const arriving = [...theirs.values()].filter(({ key, next }) => !next || endOf(all, key));
  const after = merge(new Map(here), arriving);
  merge(after, outgrown(after, [here, theirs]));

  const isGone = (change: Change) => !hasValue(endOf(after, change.key));
  // An exercise's moves are removed as soon as it ends, and nobody wants those back.
  const isDeleted = (change: Change) => isGone(change) && kindOf(change) !== 'attempts';
  const plan: Plan = {
    changes: [...after.values()].filter((change) => change !== here.get(change.key)),
    added: [],
    present: [],
    restorable: [],
    keepsBoth: false,
    removed: [...here.values()].filter(hasValue).filter(isGone),
  };
  for (const change of [...theirs.values()].filter(hasValue)) {
    const [old, kept = change] = [here.get(change.key), after.get(change.key)];
    if (isDeleted(change)) plan.restorable.push({ ...change, time: timeJustAfter(kept.time) });
    else if (kept === change && !isSame(change, old)) plan.added.push(change);
    else plan.present.push(change);
  }
  plan.keepsBoth = hasFork(here, theirs, after, plan.added);
  return plan;
}
