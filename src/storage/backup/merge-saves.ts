// A game can be carried between devices and played on at either. Where one state of it follows from
// the other, the later wins. Otherwise it is a fork, and the player chooses.
import type { Log } from '../../engine/history/log.ts';
import { damaged, FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import {
  isWithin,
  makeDiscarded,
  parseDiscarded,
  type Progress,
} from '../../formats/stored/discarded.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { parseSaveSummary } from '../../formats/stored/save-summary.ts';
import { parseSave, progressOf, type Save } from '../../formats/stored/save.ts';
import { entriesUnder, namesUnder, read, startingWith } from '../entries.ts';
import { recordKey } from '../records/keys.ts';
import type { Chunks } from '../saves/chunks.ts';
import { chunkPrefix, discardedKey, ownerKey, saveKey, slotName } from '../saves/keys.ts';
import { readChunks, runIdOf } from '../saves/contents.ts';
import { readUnloadSave } from '../saves/unload-save.ts';
import type { Merge, Merger } from './merge.ts';

/** A save goes in as it was stored, so that its head and its chunks stay of one version. */
interface SaveEntry {
  save: Save;
  order: number;
  head: object;
  chunks: Chunks;
}

export function parseSaveEntry(head: unknown, slot: string, entries: Entries): SaveEntry {
  const chunks = new Map<string, unknown>();
  const save = parseSave(head, (name) => {
    chunks.set(name, withBytes(entries[chunkPrefix(slot) + name]));
    return chunks.get(name);
  });
  const summary = parseSaveSummary(head);
  if (slot !== slotName(summary.variant, summary)) throw damaged('variant');
  return { save, order: summary.order, head: head as object, chunks };
}

/** What the slot would open with, if the import wrote no more than it has so far. */
async function saveHere(
  { store, writes }: Merge,
  slot: string,
): Promise<Save | FormatError | null> {
  if (writes.has(saveKey(slot))) return null;
  const unloaded = await readUnloadSave(store, slot, await read(store, ownerKey(slot)));
  if (unloaded) return unloaded instanceof FormatError ? unloaded : unloaded.save;
  const head = await read(store, saveKey(slot));
  const chunks = await readChunks(store, slot);
  return head === undefined ? null : orRefusal(() => parseSave(head, (name) => chunks.get(name)));
}

/** The slots that have a game in progress, by the id of that game. */
export async function slotsByRun({ store }: Merge): Promise<Map<unknown, string>> {
  const heads = await entriesUnder(store, saveKey(''));
  return new Map(heads.map(([slot, head]) => [runIdOf(head), slot]));
}

/**
 * Whether `later` can have been reached by playing on from `earlier`. Without `logs`, as for a
 * record whose replay has gone, only the counts are compared.
 */
const leadsTo = (earlier: Save, later: Progress, logs?: readonly Log[]): boolean =>
  isWithin(progressOf(earlier), later) &&
  earlier.logs.every((log, seat) => logs?.at(seat)?.startsWith(log) ?? true);

function emptySlot({ writes }: Merge, slot: string): void {
  writes.set(saveKey(slot), undefined);
  writes.set(startingWith(chunkPrefix(slot)), undefined);
  // A tab that has the slot open must not write over what the import has done.
  writes.set(ownerKey(slot), `import-${Date.now()}`);
}

/** For a game in progress here that has ended in the backup. Tells whether it ends here too. */
export async function endSave(
  merge: Merge,
  slot: string,
  ending: Progress & { pieces: number; score: number },
  logs?: readonly Log[],
): Promise<boolean> {
  const ours = await saveHere(merge, slot);
  if (!ours || ours instanceof FormatError) return false;
  const theirs = { pieces: ending.pieces, score: ending.score, isOver: true };
  const ends = leadsTo(ours, ending, logs) || merge.takesTheirs({ slot, ours, theirs });
  if (ends) emptySlot(merge, slot);
  return ends;
}

/** A game that was given up elsewhere ends here too, unless it has been played further here. */
export const mergeDiscarded: Merger<Progress> = async (items, merge, counted) => {
  const here = new Set(await namesUnder(merge.store, discardedKey('')));
  const slots = await slotsByRun(merge);
  for (const [id, progress] of items) {
    if (here.has(id)) continue;
    merge.writes.set(discardedKey(id), makeDiscarded(progress));
    const slot = slots.get(id);
    const ours = slot && (await saveHere(merge, slot));
    if (!ours || ours instanceof FormatError || !leadsTo(ours, progress)) continue;
    emptySlot(merge, slot);
    counted.added++;
  }
};

async function hasEndedHere({ store, recordIds }: Merge, save: Save): Promise<boolean> {
  const { id } = save.run;
  if (recordIds.has(id) || (await read(store, recordKey(id))) !== undefined) return true;
  const stored = await read(store, discardedKey(id));
  const discarded = orRefusal(() => parseDiscarded(stored));
  return !(discarded instanceof FormatError) && isWithin(progressOf(save), discarded);
}

/** What becomes of one of the backup's saves. Null for a fork in which this device's game stays. */
async function judge(merge: Merge, slot: string, theirs: Save) {
  if (await hasEndedHere(merge, theirs)) return 'present';
  const ours = await saveHere(merge, slot);
  if (ours instanceof FormatError) return 'outranked';
  // A tab may have just begun a game in the empty slot.
  if (!ours) return merge.openSlots.includes(slot) ? 'outranked' : 'added';
  if (ours.run.id === theirs.run.id) {
    if (leadsTo(theirs, progressOf(ours), ours.logs)) return 'present';
    if (leadsTo(ours, progressOf(theirs), theirs.logs)) return 'added';
  }
  const { pieces, score } = theirs.game.players[theirs.variant.seat];
  const fork = { slot, ours, theirs: { pieces, score, isOver: false } };
  return merge.takesTheirs(fork) ? 'added' : null;
}

/** Puts each of the backup's saves in its slot, unless this device's game there is to stay. */
export const mergeSaves: Merger<SaveEntry> = async (saves, merge, counted) => {
  const { store, writes } = merge;
  const oldestFirst = [...saves].sort(([, a], [, b]) => a.order - b.order);
  for (const [place, [slot, { save, head, chunks }]] of oldestFirst.entries()) {
    const verdict = await judge(merge, slot, save);
    if (verdict) counted[verdict]++;
    if (verdict !== 'added') continue;
    // It takes the place of the game that it replaces, or goes behind every game played here.
    const { order = place } = Object(await read(store, saveKey(slot))) as { order?: number };
    emptySlot(merge, slot);
    writes.set(saveKey(slot), { ...head, order });
    for (const [name, chunk] of chunks) writes.set(chunkPrefix(slot) + name, chunk);
  }
};
