import { clear, createStore, entries, get, set, update } from 'idb-keyval';
import { onStorageError } from '../../../src/storage/errors.ts';
import { Slot } from '../../../src/storage/saves/slot.ts';
import { retryWrites } from '../../../src/storage/unwritten.ts';

const store = createStore('ochimono', 'data');

/** The database, reached without the code under test. */
export const raw = {
  get: (key) => get(key, store),
  set: (key, value) => set(key, value, store),
  patch: (key, patch) => update(key, (value) => ({ ...value, ...patch }), store),
  clear: () => clear(store),
  all: async () => Object.fromEntries(await entries(store)),
  keys: async (prefix) => Object.keys(await raw.all()).filter((key) => key.startsWith(prefix)),
};

export const errors = [];
onStorageError((error) => errors.push(error));

let undoings = [];

/** Replaces a property until the test ends, or the function returned is called. */
export function replace(holder, name, value) {
  const original = Object.getOwnPropertyDescriptor(holder, name);
  Object.defineProperty(holder, name, { value, configurable: true });
  const undo = () => Object.defineProperty(holder, name, original);
  undoings.unshift(undo);
  return undo;
}

export function onPut(listener) {
  const { put } = IDBObjectStore.prototype;
  return replace(IDBObjectStore.prototype, 'put', function (value, key) {
    listener(key, value);
    return put.call(this, value, key);
  });
}

/** Makes storage too full for the keys that start with `prefix`. */
export const fill = (prefix = '') =>
  onPut((key) => {
    if (key.startsWith(prefix)) throw new DOMException('', 'QuotaExceededError');
  });

/** Makes the next `times` transactions fail to start, as on a connection that was closed. */
export function failTransactions(times) {
  const { transaction } = IDBDatabase.prototype;
  return replace(IDBDatabase.prototype, 'transaction', function (...args) {
    if (times-- > 0) throw new DOMException('', 'InvalidStateError');
    return transaction.apply(this, args);
  });
}

export const withoutLocks = () => replace(Navigator.prototype, 'locks', undefined);

export async function openSlot(name = 'lines/zen', takeOver = false) {
  const tab = { timesTaken: 0 };
  tab.taken = new Promise((resolve) => {
    tab.slot = new Slot(name, () => resolve(++tab.timesTaken));
  });
  undoings.unshift(() => tab.slot.close());
  tab.found = await tab.slot.open(takeOver);
  return tab;
}

export function useEmptyStorage() {
  beforeEach(raw.clear);
  afterEach(async () => {
    for (const undo of undoings) undo();
    undoings = [];
    // Or they would be made in the middle of a later test.
    await retryWrites();
  });
}
