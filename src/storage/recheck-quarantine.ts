import { query } from './database.ts';
import { namesUnder } from './entries.ts';
import { QUARANTINE_PREFIX } from './unreadable.ts';

/** Gives back whatever is in quarantine and is not damaged after all. */
export async function recheckQuarantine(): Promise<void> {
  const names = await query((store) => namesUnder(store, QUARANTINE_PREFIX));
  // Judging a value takes every format's reader, which most launches have no need of.
  if (names?.length) await (await import('./repair.ts')).restoreQuarantined();
}
