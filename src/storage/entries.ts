import { promisifyRequest } from 'idb-keyval';

// The store's keys are listed in docs/formats.md.

export const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const read = (store: IDBObjectStore, key: string) =>
  promisifyRequest<unknown>(store.get(key));

/** The keys that start with `prefix`, without it. */
export async function namesUnder(store: IDBObjectStore, prefix: string): Promise<string[]> {
  const keys = await promisifyRequest(store.getAllKeys(startingWith(prefix)));
  return (keys as string[]).map((key) => key.slice(prefix.length));
}

/** Few enough to be read and checked within a frame. */
const BATCH = 200;

/** The first few entries under `prefix`, or the next few after the one named `after`. */
export async function batchUnder(store: IDBObjectStore, prefix: string, after?: string) {
  const range = IDBKeyRange.bound(prefix + (after ?? ''), `${prefix}\uffff`, after !== undefined);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, BATCH)),
    promisifyRequest<unknown[]>(store.getAll(range, BATCH)),
  ]);
  return (keys as string[]).map((key, at) => [key.slice(prefix.length), values[at]] as const);
}

/** Reads in batches, so that the page can draw between them however many there are. */
export async function entriesUnder(store: IDBObjectStore, prefix: string, after?: string) {
  let batch = await batchUnder(store, prefix, after);
  const entries = [...batch];
  while (batch.length === BATCH) {
    batch = await batchUnder(store, prefix, batch[BATCH - 1][0]);
    entries.push(...batch);
  }
  return entries;
}

/** Holds the last order given out. Saves and records sort by order, since a clock can be put back. */
export const COUNTER_KEY = 'counter';

/**
 * The order for the next write. A lost counter starts again from the time in milliseconds, which is
 * above every order given out so far, since there is less than one write a millisecond.
 */
export const orderAfter = (counter: unknown): number =>
  Number.isSafeInteger(counter) && Number(counter) > 0 ? Number(counter) + 1 : Date.now();

/** Gives out the next order, and stores it. `counter` is what was read under `COUNTER_KEY`. */
export function nextOrder(store: IDBObjectStore, counter: unknown): number {
  const order = orderAfter(counter);
  store.put(order, COUNTER_KEY);
  return order;
}

/** As `nextOrder`, for a caller that has not read the counter yet. */
export const takeOrder = async (store: IDBObjectStore): Promise<number> =>
  nextOrder(store, await read(store, COUNTER_KEY));

/** `DATE.TOKEN`: a name that sorts by its date, and that no other tab or device will make. */
export function datedName(date: number): string {
  const [token] = crypto.getRandomValues(new Uint32Array(1));
  return `${String(date).padStart(15, '0')}.${token}`;
}
