import { FormatError, orRefusal } from '../../formats/problem.ts';
import { parseSaveSummary, type SaveSummary } from '../../formats/stored/save-summary.ts';
import { query } from '../database.ts';
import { entriesUnder } from '../entries.ts';
import { recordKey } from '../records/keys.ts';
import { reportUnreadable } from '../unreadable.ts';
import { unwrittenAs, withUnwritten } from '../unwritten.ts';
import { saveKey } from './keys.ts';

export type ListedSave = SaveSummary & { slot: string };

/** The games in progress, the one last played first. One whose record is on its way is over. */
export async function listSaves(): Promise<ListedSave[]> {
  const stored = await query((store) => entriesUnder(store, saveKey('')));
  const saves: ListedSave[] = [];
  for (const [slot, head] of withUnwritten(saveKey(''), stored)) {
    const summary = orRefusal(() => parseSaveSummary(head));
    if (summary instanceof FormatError) reportUnreadable(saveKey(slot), summary);
    else if (!unwrittenAs(recordKey(summary.id))) saves.push({ ...summary, slot });
  }
  return saves.sort((a, b) => b.order - a.order);
}
