import { FormatError, orRefusal } from '../../formats/problem.ts';
import { parseRecord, type StoredRecord } from '../../formats/stored/record.ts';
import { entriesUnder, orderAfter, read } from '../entries.ts';
import { newestFirst, recordKey } from '../records.ts';
import { saveKey } from '../saves/keys.ts';
import { runIdOf } from '../saves/saves.ts';
import type { Merger } from './merge.ts';

/** A save that was copied to another device can end twice, so an id alone does not name an ending. */
const endingOf = (id: string, date: unknown) => `${id.split('~')[0]}~${String(date)}`;

/**
 * The added records with those of this device that now follow one of them, oldest first. Each side
 * keeps its own order; only between the two, where counters mean nothing, do dates decide.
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
}

export const mergeRecords: Merger<RecordEntry> = async (records, merge, counted) => {
  const { store, writes, recordIds } = merge;
  // A record under the id of a game in progress would stop that game from being saved.
  const takenIds = new Set(
    (await entriesUnder(store, saveKey(''))).map(([, head]) => runIdOf(head)),
  );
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
  for (const { record, stored } of records.values()) {
    const ending = endingOf(record.id, record.date);
    const id = idsByEnding.get(ending) ?? (takenIds.has(record.id) ? ending : record.id);
    if (!takenIds.has(id)) storedById.set(id, stored);
    if (takenIds.has(id)) counted.present++;
    else counted.added = added.push({ ...record, id });
    takenIds.add(id);
    idsByEnding.set(ending, id);
    recordIds.set(record.id, id);
  }

  let order = orderAfter(await read(store, 'counter'));
  for (const { id } of interleaved(here, added)) {
    writes.set('counter', order);
    writes.set(recordKey(id), { ...storedById.get(id), id, order: order++ });
  }
};
