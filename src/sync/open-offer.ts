// The offer to pair is stored, since a phone may well reload its page while the player is in the other app.
import { digestOf } from '../formats/online/keys.ts';
import { PAIRING_MS } from '../formats/sync/requests.ts';
import { read } from '../storage/store/entries.ts';
import { SyncError } from './failure.ts';
import { syncDatabase } from './membership.ts';

const KEY = 'offer';

interface Made {
  id: string;
  key: string;
  privateKey: string;
  code: string;
}

export interface StoredOffer extends Made {
  /** A digest of the secret that is on offer. */
  vault: string;
  date: number;
  guestKey?: string;
}

const offerIn = (store: IDBObjectStore) => read(store, KEY) as Promise<StoredOffer | undefined>;

export async function readOffer(secret: string): Promise<StoredOffer | undefined> {
  const stored = await syncDatabase.query(offerIn);
  return stored?.vault === digestOf(secret) && Date.now() - stored.date < PAIRING_MS
    ? stored
    : undefined;
}

export async function keepOffer(secret: string, made: Made): Promise<StoredOffer> {
  const stored = { ...made, vault: digestOf(secret), date: Date.now() };
  if (await syncDatabase.transact('readwrite', (store) => void store.put(stored, KEY)))
    return stored;
  throw new SyncError('storage');
}

export async function forgetOffer({ id }: StoredOffer): Promise<void> {
  await syncDatabase.tryTransaction('readwrite', async (store) => {
    if ((await offerIn(store))?.id === id) store.delete(KEY);
  });
}

/** The offer's own key is shown only after this, so a key that comes later could have been chosen to suit it. */
export async function firstGuestKey({ id }: StoredOffer, guestKey: string): Promise<string> {
  const found: { key?: string } = {};
  const isDone = await syncDatabase.transact('readwrite', async (store) => {
    const stored = await offerIn(store);
    found.key = stored?.id === id ? (stored.guestKey ?? guestKey) : undefined;
    if (found.key) store.put({ ...stored, guestKey: found.key }, KEY);
  });
  if (!isDone) throw new SyncError('storage');
  // Another tab has seen it through.
  if (!found.key) throw new SyncError('usedCode');
  return found.key;
}
