import { orUnread } from './errors.ts';
import { settings } from './settings.ts';
import { observe } from './store/clock.ts';
import { database, releasedDatabase } from './store/database.ts';
import { read } from './store/entries.ts';
import { watchForFreezing } from './store/frozen-page.ts';
import { CLOCK_KEY } from './store/layout.ts';
import { readAfter } from './store/reading.ts';
import { watchForLeaving, writeReserves } from './store/writing.ts';
import { hasReleasedValues } from './released/keys.ts';

async function migrateIfNeeded() {
  const [clock, isNeeded] = await Promise.all([
    database.query((store) => read(store, CLOCK_KEY)),
    releasedDatabase.query(hasReleasedValues),
  ]);
  observe(String(clock));
  // If its code does not arrive, the released store is as it was, and the next launch tries again.
  const migration = isNeeded ? await import('./released/migration.ts').catch(() => null) : null;
  return migration?.migrate();
}

/** To be called once, before anything is read. It resolves when the settings are there. */
export function startStorage(): Promise<void> {
  watchForFreezing();
  watchForLeaving();
  writeReserves();
  // A fault in the migration must not keep the player from what is stored already.
  readAfter(orUnread(migrateIfNeeded()).catch(reportError));
  // Another tab may have changed them meanwhile.
  document.addEventListener('visibilitychange', () => void (document.hidden || settings.load()));
  return settings.load();
}
