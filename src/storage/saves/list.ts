import { FormatError, orRefusal } from '../../formats/problem.ts';
import { parseSaveSummary, type SaveSummary } from '../../formats/stored/save-summary.ts';
import { transact } from '../database.ts';
import { entriesUnder } from '../entries.ts';
import { reportUnreadable } from '../unreadable.ts';
import { saveKey } from './keys.ts';

export type ListedSave = SaveSummary & { slot: string };

/** The games in progress, the one last played first. */
export async function listSaves(): Promise<ListedSave[]> {
  const saves = new Map<string, ListedSave>();
  await transact('readonly', async (store) => {
    for (const [slot, head] of await entriesUnder(store, saveKey(''))) {
      const summary = orRefusal(() => parseSaveSummary(head));
      if (summary instanceof FormatError) reportUnreadable(saveKey(slot), summary);
      else saves.set(slot, { ...summary, slot });
    }
  });
  return [...saves.values()].sort((a, b) => b.order - a.order);
}
