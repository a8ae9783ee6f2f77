import type { ModeName } from '../catalogue/catalogue.ts';
import { FormatError, orRefusal } from '../formats/problem.ts';
import {
  makeRecord,
  parseRecord,
  ranked,
  tableOf,
  type GameRecord,
  type StoredRecord,
} from '../formats/stored/record.ts';
import { parseStoredReplay, type LabelledReplay } from '../formats/stored/replay.ts';
import { transact } from './database.ts';
import { entriesUnder, namesUnder, read } from './entries.ts';
import { reportUnreadable } from './unreadable.ts';

/** Replays are kept for this many of the best in each table, and of the latest games. */
const BEST_KEPT = 10;
const RECENT_KEPT = 50;

export const recordKey = (id: string) => `record:${id}`;
export const replayKey = (id: string) => `replay:${id}`;

export const newestFirst = (a: StoredRecord, b: StoredRecord) => b.order - a.order;

/** Only records that still have a replay are read, and one that cannot be read keeps its replay. */
async function pruneReplays(store: IDBObjectStore): Promise<void> {
  const ids = await namesUnder(store, replayKey(''));
  const stored = await Promise.all(ids.map((id) => read(store, recordKey(id))));
  const records = stored
    .map((each) => orRefusal(() => parseRecord(each)))
    .filter((record): record is StoredRecord => !(record instanceof FormatError))
    .sort(newestFirst);
  const tables = new Map<string, StoredRecord[]>();
  for (const record of records) {
    const table = tableOf(record);
    tables.set(table, [...(tables.get(table) ?? []), record]);
  }
  const best = new Set([...tables.values()].flatMap((table) => ranked(table).slice(0, BEST_KEPT)));
  for (const record of records.slice(RECENT_KEPT)) {
    if (!best.has(record)) store.delete(replayKey(record.id));
  }
}

export function putRecord(store: IDBObjectStore, record: StoredRecord, storedReplay: object) {
  store.put(makeRecord(record), recordKey(record.id));
  store.put(storedReplay, replayKey(record.id));
  return pruneReplays(store);
}

/** Newest first. Records that cannot be read are reported, and left out. */
export async function listRecords(of?: ModeName): Promise<GameRecord[]> {
  const records = new Map<string, GameRecord>();
  await transact('readonly', async (store) => {
    const replays = new Set(await namesUnder(store, replayKey('')));
    for (const [id, stored] of await entriesUnder(store, recordKey(''))) {
      const record = orRefusal(() => parseRecord(stored));
      if (record instanceof FormatError) {
        reportUnreadable(recordKey(id), record);
      } else if (!of || (record.variant.game === of.game && record.variant.mode === of.mode)) {
        records.set(id, { ...record, hasReplay: replays.has(record.id) });
      }
    }
  });
  return [...records.values()].sort(newestFirst);
}

/** Throws a FormatError if the replay is damaged, or unsupported. */
export async function readReplay(id: string): Promise<LabelledReplay | null> {
  let stored: unknown;
  await transact('readonly', async (store) => {
    stored = await read(store, replayKey(id));
  });
  return stored === undefined ? null : parseStoredReplay(stored);
}

/** Asks the browser not to evict the database. It may refuse, and plain http cannot even ask. */
export function askToPersist(): void {
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  storage?.persist?.().catch(() => undefined);
}
