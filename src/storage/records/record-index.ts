// Short lists of the best games of each table and of the latest games, so that starting or ending a
// game never has to read every record. They hold nothing that the records do not.
import * as v from 'valibot';
import { isRace } from '../../catalogue/catalogue.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import {
  parseRecord,
  ranks,
  resultOf,
  tableOf,
  type StoredRecord,
} from '../../formats/stored/record.ts';
import { transact } from '../database.ts';
import { batchUnder, read } from '../entries.ts';
import { INDEX_PREFIX, recordKey } from './keys.ts';

/** Replays are kept for the games in these lists. */
const BEST_KEPT = 10;
const LATEST_KEPT = 50;

const LATEST_KEY = `${INDEX_PREFIX}latest`;
const bestKey = (table: string) => `${INDEX_PREFIX}best:${table}`;
/** The id up to which the records have been indexed, or true once they all have. */
const PROGRESS_KEY = `${INDEX_PREFIX}progress`;

const ListSchema = v.fallback(
  v.array(v.object({ id: v.string(), order: v.number(), table: v.string(), cost: v.number() })),
  [],
);

/** `cost` is lower for a better result. */
type Listed = v.InferOutput<typeof ListSchema>[number];

const listedOf = (record: StoredRecord): Listed => ({
  id: record.id,
  order: record.order,
  table: tableOf(record),
  cost: isRace(record.variant) ? resultOf(record) : -resultOf(record),
});

const readList = async (store: IDBObjectStore, key: string) =>
  v.parse(ListSchema, await read(store, key));

/** Keeps the first `length` of the stored list and the newcomers together, and gives the others. */
async function mergeInto(
  store: IDBObjectStore,
  key: string,
  newcomers: Listed[],
  length: number,
  compare: (a: Listed, b: Listed) => number,
): Promise<Listed[]> {
  const all = [...(await readList(store, key)), ...newcomers];
  const sorted = [...new Map(all.map((each) => [each.id, each])).values()].sort(compare);
  store.put(sorted.slice(0, length), key);
  return sorted.slice(length);
}

/** Gives the games that were left out of a list, or pushed out of one. */
async function addToLists(store: IDBObjectStore, records: StoredRecord[]): Promise<Listed[]> {
  const tables = new Map<string, Listed[]>();
  for (const listed of records.filter(ranks).map(listedOf)) {
    tables.set(listed.table, [...(tables.get(listed.table) ?? []), listed]);
  }
  const bestFirst = (a: Listed, b: Listed) => a.cost - b.cost || a.order - b.order;
  const dropped = await Promise.all([
    mergeInto(store, LATEST_KEY, records.map(listedOf), LATEST_KEPT, (a, b) => b.order - a.order),
    ...[...tables].map(([table, each]) =>
      mergeInto(store, bestKey(table), each, BEST_KEPT, bestFirst),
    ),
  ]);
  return dropped.flat();
}

/** Adds a new record, and gives the ids of the games that are now in no list. */
export async function indexRecord(store: IDBObjectStore, record: StoredRecord): Promise<string[]> {
  const unlisted: string[] = [];
  for (const { id, table } of await addToLists(store, [record])) {
    const lists = await Promise.all([readList(store, LATEST_KEY), readList(store, bestKey(table))]);
    if (!lists.flat().some((each) => each.id === id)) unlisted.push(id);
  }
  return unlisted;
}

/** Indexes the next few records, and tells whether that was the last of them. */
async function indexBatch(store: IDBObjectStore): Promise<boolean> {
  const progress = await read(store, PROGRESS_KEY);
  if (progress === true) return true;
  const batch = await batchUnder(
    store,
    recordKey(''),
    typeof progress === 'string' ? progress : undefined,
  );
  const records = batch.map(([, stored]) => orRefusal(() => parseRecord(stored)));
  const readable = records.filter((each): each is StoredRecord => !(each instanceof FormatError));
  if (readable.length > 0) await addToLists(store, readable);
  store.put(batch.at(-1)?.[0] ?? true, PROGRESS_KEY);
  return batch.length === 0;
}

/**
 * The ids of a table's best games, best first. Null if storage failed. Records from an import or an
 * earlier release are indexed first, a batch to a transaction, so that play and saving go on.
 */
export async function bestIds(table: string): Promise<string[] | null> {
  let ids: string[] | undefined;
  const readIfReady = async (store: IDBObjectStore) => {
    if ((await read(store, PROGRESS_KEY)) !== true) return;
    ids = (await readList(store, bestKey(table))).map(({ id }) => id);
  };
  const indexMore = async (store: IDBObjectStore) => {
    if (await indexBatch(store)) await readIfReady(store);
  };
  let isWorking = await transact('readonly', readIfReady);
  while (isWorking && !ids) isWorking = await transact('readwrite', indexMore);
  return ids ?? null;
}
