import type { Log } from '../../engine/history/log.ts';
import { makeRecord, recordOf, type StoredRecord } from '../../formats/stored/record.ts';
import { makeStoredReplay } from '../../formats/stored/replay.ts';
import { PENDING_ORDER, type Save } from '../../formats/stored/save.ts';
import { read, takeOrder } from '../entries.ts';
import { saveKey } from '../saves/keys.ts';
import { removeSave, runIdOf } from '../saves/contents.ts';
import { writeOrRetry } from '../unwritten.ts';
import { recordKey, replayKey } from './keys.ts';
import { indexRecord } from './record-index.ts';

/**
 * Stores a record and its replay, all or nothing, and tells whether that worked at the first try. It
 * goes ahead only if `prepare` agrees, in the same transaction, and if the record is not there yet.
 */
export function fileRecord(
  record: StoredRecord,
  logs: Log[],
  prepare: (store: IDBObjectStore, isFiled: boolean) => Promise<boolean> | boolean = () => true,
): Promise<boolean> {
  const replay = makeStoredReplay({ ...record, logs });
  const { id } = record;
  const work = async (store: IDBObjectStore) => {
    const isFiled = (await read(store, recordKey(id))) !== undefined;
    if (!(await prepare(store, isFiled)) || isFiled) return;
    const ordered = { ...record, order: await takeOrder(store) };
    store.put(makeRecord(ordered), recordKey(id));
    store.put(replay, replayKey(id));
    for (const unlisted of await indexRecord(store, ordered)) store.delete(replayKey(unlisted));
  };
  const entries = { [recordKey(id)]: makeRecord(record), [replayKey(id)]: replay };
  return writeOrRetry(recordKey(id), { work, entries });
}

/** Swaps a game's save for a record and a replay, if `mayFile` agrees. */
export function fileGame(
  slot: string,
  save: Save,
  mayFile: (store: IDBObjectStore) => Promise<boolean> | boolean = () => true,
): Promise<boolean> {
  const record = recordOf(save, PENDING_ORDER, Date.now());
  return fileRecord(record, save.logs, async (store, isFiled) => {
    if (!(await mayFile(store)) || isFiled) return false;
    if (runIdOf(await read(store, saveKey(slot))) === record.id) removeSave(store, slot);
    return true;
  });
}
