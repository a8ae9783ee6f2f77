import { makeRecord, recordOf } from '../../formats/stored/record.ts';
import { makeStoredReplay } from '../../formats/stored/replay.ts';
import type { Save } from '../../formats/stored/save.ts';
import { nextOrder, read } from '../entries.ts';
import { saveKey } from '../saves/keys.ts';
import { removeSave, runIdOf } from '../saves/saves.ts';
import { writeOrRetry } from '../unwritten.ts';
import { recordKey, replayKey } from './keys.ts';
import { indexRecord } from './record-index.ts';

/**
 * Swaps a game's save for a record and a replay, all or nothing, and tells whether that worked at
 * the first try. It goes ahead only if `mayFile` agrees, in the same transaction.
 */
export function fileGame(
  slot: string,
  save: Save,
  mayFile: (store: IDBObjectStore) => Promise<boolean> | boolean = () => true,
): Promise<boolean> {
  // Until storage gives it an order, it is later than any other.
  const record = recordOf(save, Number.MAX_SAFE_INTEGER, Date.now());
  const replay = makeStoredReplay({ ...record, logs: save.logs });
  const { id } = record;
  const work = async (store: IDBObjectStore) => {
    if (!(await mayFile(store)) || (await read(store, recordKey(id))) !== undefined) return;
    if (runIdOf(await read(store, saveKey(slot))) === id) removeSave(store, slot);
    const ordered = { ...record, order: nextOrder(store, await read(store, 'counter')) };
    store.put(makeRecord(ordered), recordKey(id));
    store.put(replay, replayKey(id));
    for (const unlisted of await indexRecord(store, ordered)) store.delete(replayKey(unlisted));
  };
  const entries = { [recordKey(id)]: makeRecord(record), [replayKey(id)]: replay };
  return writeOrRetry(recordKey(id), { work, entries });
}
