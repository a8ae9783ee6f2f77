import { clear, createStore, del, entries, get, set, setMany, update } from 'idb-keyval';
import { recordOf } from '../../../src/formats/stored/record.ts';
import { storageErrors } from '../../../src/storage/errors.ts';
import { migrate } from '../../../src/storage/released/migration.ts';
import { GameSaver } from '../../../src/storage/saves/game-saver.ts';
import { slotOf } from '../../../src/storage/saves/saves.ts';
import { Slot } from '../../../src/storage/saves/slot.ts';
import { settings } from '../../../src/storage/settings.ts';
import { newTime, nextOrder } from '../../../src/storage/store/clock.ts';
import { watchForFreezing } from '../../../src/storage/store/frozen-page.ts';
import { migrateWith } from '../../../src/storage/store/reading.ts';
import { retryWrites, watchForLeaving } from '../../../src/storage/store/writing.ts';
import { databaseOf } from '../../fixtures/versions.ts';

watchForFreezing();
watchForLeaving();

/** A database, reached without the code under test. */
export function reach(name) {
  const store = createStore(name, 'data');
  const all = async () => Object.fromEntries(await entries(store));
  return {
    all,
    get: (key) => get(key, store),
    set: (key, value) => set(key, value, store),
    setAll: (values) => setMany(Object.entries(values), store),
    delete: (key) => del(key, store),
    patch: (key, patch) => update(key, (value) => ({ ...value, ...patch }), store),
    clear: () => clear(store),
    keys: async (prefix) => Object.keys(await all()).filter((key) => key.startsWith(prefix)),
  };
}

export const raw = reach('ochimono-changes');
export const released = reach('ochimono');

/** Stores any value at all under a key. */
export const plant = (key, value) => raw.set(`${key} ${newTime()}`, value);

/** Puts values into the released store, and launches this release. */
export async function upgradeFrom(values) {
  await released.setAll(values);
  return migrate();
}

/** Puts a fixture's entries where its version had them, and launches this release. */
export const launchOn = (version, entries) =>
  reach(databaseOf(version)).setAll(entries).then(migrate);

export const errors = [];
const told = new Set();
storageErrors.subscribe((lasting) => {
  for (const [error, token] of lasting) if (!told.has(token) && told.add(token)) errors.push(error);
});

let undoings = [];

/** Replaces a property until the test ends, or the function returned is called. */
export function replace(holder, name, value) {
  const original = Object.getOwnPropertyDescriptor(holder, name);
  Object.defineProperty(holder, name, { value, configurable: true });
  const undo = () =>
    original ? Object.defineProperty(holder, name, original) : delete holder[name];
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

const withoutLocks = () => replace(Navigator.prototype, 'locks', undefined);

/** A tab that has a slot open. `contents` is null if another has. */
export async function openSlot(name = 'lines/zen', takeOver = false) {
  const tab = {};
  tab.taken = new Promise((resolve) => (tab.slot = new Slot(name, resolve)));
  undoings.unshift(() => tab.slot.close());
  tab.contents = await tab.slot.open(takeOver);
  return tab;
}

/** What a slot holds, whether or not a tab has it open. */
export async function contentsOf(name = 'lines/zen') {
  const undo = withoutLocks();
  const reading = new Slot(name, () => undefined).open();
  undo();
  undoings.shift();
  return reading;
}

export const savesIn = async (name) => (await contentsOf(name)).saves.map(({ value }) => value);

/** The settings as a page that is opened now has them. */
export async function settingsNow() {
  const tab = new settings.constructor();
  await tab.load();
  return tab;
}

/** A game in play, as the play screen keeps it. */
export function playing(save, found) {
  const saver = new GameSaver(slotOf(save), save.run.id, found);
  return {
    save,
    saver,
    write: () => saver.write(save),
    discard: () => saver.discard(),
    async finish(date = Date.now()) {
      const record = recordOf(save, nextOrder(), date);
      await saver.finish(record, save);
      return record;
    },
  };
}

/** Takes up one of a slot's saves. */
export async function resumed(name = 'lines/zen', at = 0) {
  const found = (await contentsOf(name)).saves[at];
  return playing(found.value, found);
}

export function useEmptyStorage() {
  beforeEach(() => {
    // The page of another test file leaves a reserve here if it goes in the middle of a write.
    localStorage.clear();
    return Promise.all([raw.clear(), released.clear()]);
  });
  afterEach(async () => {
    for (const undo of undoings) undo();
    undoings = [];
    migrateWith(async () => []);
    // Or they would be made in the middle of a later test.
    await retryWrites();
  });
}
