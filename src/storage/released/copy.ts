import type { Entries } from '../../formats/stored/backup.ts';
import type { Change } from '../../formats/stored/change.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { planMerge, readEverything } from '../backup/plan.ts';
import { database, WHOLE_STORE_MS } from '../store/database.ts';
import { reportUnreadable } from '../store/unreadable.ts';
import { writeAll } from '../store/writing.ts';
import { readReleased } from './reader.ts';

/** Merges a released store into this one, and gives the changes if there was no room for them. */
export async function copyReleased(
  entries: Entries,
  settingsBefore: unknown,
  note: Change,
): Promise<Change[]> {
  const reading = readReleased(entries, { readAt: Date.now(), settingsBefore });
  const { changes, refused } = await inSlices(reading);
  const here = await database.query(readEverything, WHOLE_STORE_MS);
  // Nothing is left behind: what cannot be read is set aside.
  for (const { error, aside } of refused) {
    changes.push(aside);
    if (!here.has(aside.key)) reportUnreadable(error);
  }
  const plan = planMerge(here, changes);
  return (await writeAll([...plan.changes, note], here)) ? [] : plan.changes;
}
