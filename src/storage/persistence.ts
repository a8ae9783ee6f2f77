import { transact } from './database.ts';
import { read } from './entries.ts';

const PERSISTENCE_KEY = 'persistence';

/**
 * Asks the browser not to evict the database. Firefox puts that question to the player, so it is
 * asked once in a tab, and once more in the installed app, where Chromium is likelier to agree.
 */
export async function askToPersist(): Promise<void> {
  // Plain http cannot even ask.
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  if (!storage?.persist) return;
  const place = matchMedia('(display-mode: standalone)').matches ? 'app' : 'tab';
  let isFirstTime = false as boolean;
  const isNoted = await transact('readwrite', async (store) => {
    const askedIn = await read(store, PERSISTENCE_KEY);
    isFirstTime = askedIn !== place && askedIn !== 'app';
    if (isFirstTime) store.put(place, PERSISTENCE_KEY);
  });
  if (isNoted && isFirstTime) await storage.persist().catch(() => undefined);
}
