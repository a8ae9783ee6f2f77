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

export async function entriesUnder(store: IDBObjectStore, prefix: string) {
  const [names, values] = await Promise.all([
    namesUnder(store, prefix),
    promisifyRequest<unknown[]>(store.getAll(startingWith(prefix))),
  ]);
  return names.map((name, index) => [name, values[index]] as const);
}

/**
 * The order for the next write. A lost counter starts again from the time in milliseconds, which is
 * above every order given out so far, since there is less than one write a millisecond.
 */
export const orderAfter = (counter: unknown): number =>
  Number.isSafeInteger(counter) && Number(counter) > 0 ? Number(counter) + 1 : Date.now();

/** Counts on from what was read under `counter`. */
export function nextOrder(store: IDBObjectStore, counter: unknown): number {
  const order = orderAfter(counter);
  store.put(order, 'counter');
  return order;
}
