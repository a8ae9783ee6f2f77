// Changes that have arrived and cannot be merged yet: what only a later release can read, and removals in
// favour of something that has not come. They are kept, passed on like any other, and tried again.
import { merge, type Change, type Changes } from '../formats/stored/change.ts';
import { ReadFailure } from '../storage/errors.ts';
import { WHOLE_STORE_MS } from '../storage/store/database.ts';
import { entriesUnder } from '../storage/store/entries.ts';
import { syncDatabase } from './membership.ts';

const PREFIX = 'waiting:';

/** With its time, so that two tabs cannot put an earlier change in the place of a later one. */
const placeOf = ({ key, time }: Change) => `${PREFIX}${key} ${time}`;

export async function readWaiting(): Promise<Changes> {
  const entries = await syncDatabase.query((store) => entriesUnder(store, PREFIX), WHOLE_STORE_MS);
  return merge(
    new Map(),
    entries.map(([, change]) => change as Change),
  );
}

export async function replaceWaiting(before: Changes, after: Changes): Promise<void> {
  const lacking = (from: Changes, to: Changes) =>
    [...from.values()].filter(({ key, time }) => to.get(key)?.time !== time);
  const [gone, added] = [lacking(before, after), lacking(after, before)];
  if (gone.length + added.length === 0) return;
  const work = (store: IDBObjectStore) => {
    for (const change of gone) store.delete(placeOf(change));
    for (const change of added) store.put(change, placeOf(change));
  };
  if (!(await syncDatabase.transact('readwrite', work, WHOLE_STORE_MS))) throw new ReadFailure();
}
