import type { Change } from '../formats/stored/change.ts';
import { endStorageError, orUnread, reportStorageError } from './errors.ts';
import { settings } from './settings.ts';
import { observe } from './store/clock.ts';
import { database, releasedDatabase } from './store/database.ts';
import { read } from './store/entries.ts';
import { watchForFreezing } from './store/frozen-page.ts';
import { CLOCK_KEY } from './store/layout.ts';
import { catchUp, migrateWith } from './store/reading.ts';
import { watchForLeaving, writeReserves } from './store/writing.ts';
import { hasReleasedRooms, hasReleasedValues } from './released/keys.ts';

/** Gives the changes that there was no room for. */
async function migrateIfNeeded(): Promise<Change[]> {
  const checking = orUnread(
    releasedDatabase.query((store) =>
      Promise.all([hasReleasedValues(store), hasReleasedRooms(store)]),
    ),
  );
  const isWorking = await database.transact('readonly', async (store) =>
    observe(String(await read(store, CLOCK_KEY))),
  );
  try {
    const [isNeeded, hasRooms] = (await checking) ?? [];
    if (isNeeded === undefined) {
      // If neither database answers, the player has been told so already.
      if (isWorking) reportStorageError('unmigrated');
      return [];
    }
    const left = isNeeded ? await (await import('./released/migration.ts')).migrate() : [];
    // It reads the records, and so has to wait for this migration to end.
    if (hasRooms) void orUnread((await import('./released/rooms.ts')).fileReleasedRooms());
    endStorageError('unmigrated');
    return left;
  } catch {
    // The released store is as it was, and is tried again later.
    reportStorageError('unmigrated');
    return [];
  }
}

/** To be called once, before anything is read. It resolves when the settings are there. */
export function startStorage(): Promise<void> {
  watchForFreezing();
  watchForLeaving();
  writeReserves();
  migrateWith(migrateIfNeeded);
  // Another tab may have written meanwhile.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    catchUp();
    void settings.load();
  });
  return settings.load();
}
