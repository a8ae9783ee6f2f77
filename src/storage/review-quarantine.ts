import { transact } from './database.ts';
import { namesUnder } from './entries.ts';
import { QUARANTINE_PREFIX } from './unreadable.ts';

/** Gives back whatever is in quarantine and is not damaged after all. */
export async function reviewQuarantine(): Promise<void> {
  let isEmpty = true;
  await transact('readonly', async (store) => {
    isEmpty = (await namesUnder(store, QUARANTINE_PREFIX)).length === 0;
  });
  // Judging a value takes every format's reader, which most launches have no need of.
  if (!isEmpty) await (await import('./repair.ts')).restoreQuarantined();
}
