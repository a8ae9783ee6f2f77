import { promisifyRequest } from 'idb-keyval';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import {
  parseRecord,
  ranked,
  tableOf,
  type GameRecord,
  type StoredRecord,
} from '../../formats/stored/record.ts';
import { parseStoredReplay, type LabelledReplay } from '../../formats/stored/replay.ts';
import { query, transact } from '../database.ts';
import { batchUnder, namesUnder, read, startingWith } from '../entries.ts';
import { reportUnreadable } from '../unreadable.ts';
import { withUnwritten } from '../unwritten.ts';
import { recordKey, replayKey } from './keys.ts';
import { bestIds } from './record-index.ts';

export const newestFirst = (a: StoredRecord, b: StoredRecord) => b.order - a.order;

/** Records that cannot be read are reported, and left out. */
function parseAll(entries: Iterable<readonly [string, unknown]>): StoredRecord[] {
  return [...entries].flatMap(([id, stored]) => {
    const record = orRefusal(() => parseRecord(stored));
    if (!(record instanceof FormatError)) return record;
    reportUnreadable(recordKey(id), record);
    return [];
  });
}

/**
 * The stored values with these ids, along with every value of their kind that is waiting to be
 * written.
 */
async function readByIds(keyOf: (id: string) => string, ids: string[]) {
  let found: (readonly [string, unknown])[] = [];
  const isRead = await transact('readonly', async (store) => {
    const values = await Promise.all(ids.map((id) => read(store, keyOf(id))));
    found = ids.flatMap((id, at) => (values[at] === undefined ? [] : [[id, values[at]] as const]));
  });
  return { isRead, values: withUnwritten(keyOf(''), found) };
}

interface Listing {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Newest first. They are read a batch at a time, so that years of them do not freeze the page. */
export async function listRecords({ signal, onProgress }: Listing = {}): Promise<GameRecord[]> {
  const records = new Map<string, StoredRecord>();
  const add = (found: StoredRecord[]) => found.forEach((each) => records.set(each.id, each));
  const replays = new Set(withUnwritten(replayKey('')).keys());
  add(parseAll(withUnwritten(recordKey(''))));
  let total = 0;
  await transact('readonly', async (store) => {
    for (const id of await namesUnder(store, replayKey(''))) replays.add(id);
    total = await promisifyRequest(store.count(startingWith(recordKey(''))));
  });
  let after: string | undefined;
  for (let done = 0; done < total;) {
    const batch = await query((store) => batchUnder(store, recordKey(''), after));
    if (!batch?.length) break;
    signal?.throwIfAborted();
    add(parseAll(batch));
    done += batch.length;
    onProgress?.(done / total);
    after = batch[batch.length - 1][0];
  }
  const all = [...records.values()].sort(newestFirst);
  return all.map((record) => Object.assign(record, { hasReplay: replays.has(record.id) }));
}

/** The best games of a table, best first. Null if storage failed, so that nobody knows. */
export async function bestRecords(table: string): Promise<StoredRecord[] | null> {
  const ids = await bestIds(table);
  if (!ids) return null;
  const { isRead, values } = await readByIds(recordKey, ids);
  return isRead ? ranked(parseAll(values).filter((record) => tableOf(record) === table)) : null;
}

export async function readRecord(id: string): Promise<StoredRecord | null> {
  const stored = (await readByIds(recordKey, [id])).values.get(id);
  return stored === undefined ? null : (parseAll([[id, stored]]).at(0) ?? null);
}

/** Throws a FormatError if the replay is damaged, or unsupported. */
export async function readReplay(id: string): Promise<LabelledReplay | null> {
  const stored = (await readByIds(replayKey, [id])).values.get(id);
  return stored === undefined ? null : parseStoredReplay(stored);
}
