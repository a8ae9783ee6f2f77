import { damaged, FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { parseRecord, type StoredRecord } from '../../formats/stored/record.ts';
import { parseStoredReplay } from '../../formats/stored/replay.ts';
import {
  COUNTER_KEY,
  entriesUnder,
  namesUnder,
  orderAfter,
  read,
  startingWith,
} from '../entries.ts';
import { INDEX_PREFIX, recordKey, replayKey } from '../records/keys.ts';
import { newestFirst } from '../records/records.ts';
import { endSave, slotsByRun } from './merge-saves.ts';
import type { Merger } from './merge.ts';

/**
 * A save that was copied to another device can be finished on both, giving two records with one id.
 * So a finished game is known by its id and its date together.
 */
const endingOf = (id: string, date: unknown) => `${id.split('~')[0]}~${String(date)}`;

/**
 * The records that need a new order, oldest first: the added ones, and this device's that are later
 * than the first of them. Each device's records keep their own order. Dates decide only between the
 * two devices, whose counters are unrelated.
 */
function interleaved(here: StoredRecord[], added: StoredRecord[]): StoredRecord[] {
  const [ours, theirs] = [here, added].map((records) => records.sort(newestFirst));
  const merged: StoredRecord[] = [];
  let next = 0;
  for (const record of theirs) {
    while (next < ours.length && ours[next].date > record.date) merged.push(ours[next++]);
    merged.push(record);
  }
  return merged.reverse();
}

/** A record with the value that it was read from, which may hold more than this release knows. */
interface RecordEntry {
  record: StoredRecord;
  stored: object;
  /** Its replay in the backup, unchecked, if there is one. */
  replay: unknown;
}

export function parseRecordEntry(stored: unknown, id: string, entries: Entries): RecordEntry {
  const record = parseRecord(stored);
  if (record.id !== id) throw damaged('id');
  return { record, stored: stored as object, replay: entries[replayKey(id)] };
}

function logsOf(stored: unknown) {
  const replay = orRefusal(() => parseStoredReplay(withBytes(stored)));
  return replay instanceof FormatError ? undefined : replay.logs;
}

export const mergeRecords: Merger<RecordEntry> = async (records, merge, counted) => {
  const { store, writes, recordIds } = merge;
  const slots = await slotsByRun(merge);
  const takenIds = new Set<string>();
  const idsByEnding = new Map<string, string>();
  const here: StoredRecord[] = [];
  const storedById = new Map<string, object>();
  for (const [id, stored] of await entriesUnder(store, recordKey(''))) {
    storedById.set(id, stored as object);
    takenIds.add(id);
    idsByEnding.set(endingOf(id, (Object(stored) as { date?: unknown }).date), id);
    const record = orRefusal(() => parseRecord(stored));
    if (!(record instanceof FormatError)) here.push(record);
    await merge.yieldToPage();
  }

  const added: StoredRecord[] = [];
  for (const { record, stored, replay } of records.values()) {
    const ending = endingOf(record.id, record.date);
    const slot = idsByEnding.has(ending) ? undefined : slots.get(record.id);
    // A record under the id of a game that goes on here would stop that game from being saved.
    const goesOn = slot !== undefined && !(await endSave(merge, slot, record, logsOf(replay)));
    const id = idsByEnding.get(ending) ?? (goesOn || takenIds.has(record.id) ? ending : record.id);
    if (takenIds.has(id)) {
      counted.present++;
    } else {
      counted.added++;
      added.push({ ...record, id });
      storedById.set(id, stored);
    }
    takenIds.add(id);
    idsByEnding.set(ending, id);
    recordIds.set(record.id, id);
    await merge.yieldToPage();
  }
  if (added.length > 0) writes.set(startingWith(INDEX_PREFIX), undefined);

  let order = orderAfter(await read(store, COUNTER_KEY));
  for (const { id } of interleaved(here, added)) {
    writes.set(COUNTER_KEY, order);
    writes.set(recordKey(id), { ...storedById.get(id), id, order: order++ });
  }
};

/** A replay comes with its record. If the record is here without it, it was pruned, and is not new. */
export const mergeReplays: Merger<unknown> = async (replays, merge, counted) => {
  const { store, writes, recordIds } = merge;
  const here = new Set(await namesUnder(store, replayKey('')));
  for (const [theirId, stored] of replays) {
    const id = recordIds.get(theirId) ?? theirId;
    const isNew = !here.has(id) && (await read(store, recordKey(id))) === undefined;
    if (isNew) writes.set(replayKey(id), stored);
    counted[isNew ? 'added' : 'present']++;
  }
};
