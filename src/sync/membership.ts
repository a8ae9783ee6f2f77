// This is all of sync that every device loads. The rest is fetched once sync is used.
import { makeMembership, parseMembership, type Membership } from '../formats/sync/membership.ts';
import { ReadFailure } from '../storage/errors.ts';
import { Database } from '../storage/store/database.ts';
import { read } from '../storage/store/entries.ts';

/** It is apart from the store, so that no backup can have its secrets. */
export const syncDatabase = new Database('ochimono-sync');

const KEY = 'membership';

/** Throws a ReadFailure if storage fails. */
export async function readMembership(): Promise<Membership | undefined> {
  const stored = await syncDatabase.query((store) => read(store, KEY));
  return stored === undefined ? undefined : parseMembership(stored);
}

/** Reads and writes in one transaction, so that two tabs cannot undo each other. Gives the outcome. */
export async function changeMembership<Next extends Membership | undefined>(
  change: (old?: Membership) => Next,
): Promise<Next> {
  let next!: Next;
  const isDone = await syncDatabase.transact('readwrite', async (store) => {
    const stored = await read(store, KEY);
    next = change(stored === undefined ? undefined : parseMembership(stored));
    if (next) store.put(makeMembership(next), KEY);
    else store.delete(KEY);
  });
  if (!isDone) throw new ReadFailure();
  return next;
}

/** Does nothing if another tab has meanwhile left the vault of `membership`. */
export const patchMembership = (membership: Membership, patch: Partial<Membership>) =>
  changeMembership((old) => (old?.secret === membership.secret ? { ...old, ...patch } : old));
