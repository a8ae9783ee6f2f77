import type { Page } from '@playwright/test';
import { hasValue } from '../../../src/formats/stored/change.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { mergeEntries } from '../../../src/storage/store/layout.ts';

const DATABASE = 'ochimono-changes';
const RELEASED_DATABASE = 'ochimono';

/** Puts `entries` into a database. Without any, it gives all that the database holds. */
const reach = (page: Page, name: string, entries: Record<string, unknown> = {}) =>
  page.evaluate(
    ({ name, entries }) =>
      new Promise<Record<string, never>>((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.result.createObjectStore('data');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const added = Object.entries(entries);
          const transaction = opening.result.transaction(
            'data',
            added.length > 0 ? 'readwrite' : 'readonly',
          );
          const store = transaction.objectStore('data');
          for (const [key, value] of added) store.put(value, key);
          const none = added.length > 0 ? '' : undefined;
          const [keys, values] = [store.getAllKeys(none), store.getAll(none)];
          transaction.oncomplete = () =>
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
          transaction.onabort = reject;
          opening.result.close();
        };
      }),
    { name, entries },
  );

/** The database's entries as they lie there. */
export const entriesOf = (page: Page, name = DATABASE) => reach(page, name);

/** What each key of the store holds. */
export async function stored(page: Page): Promise<Record<string, never>> {
  const entries = Object.entries(await entriesOf(page)).filter(([place]) => place.includes(' '));
  const changes = [...mergeEntries(entries).values()].filter(hasValue);
  return Object.fromEntries(changes.map(({ key, value }) => [key, value as never]));
}

export const storedUnder = async (page: Page, prefix: string) =>
  Object.entries(await stored(page)).flatMap(([key, value]) =>
    key.startsWith(prefix) ? [value] : [],
  );

/** Puts entries into a database, for the next page that is opened to find. */
export async function plantEntries(
  page: Page,
  name: string,
  entries: Record<string, unknown>,
): Promise<void> {
  // A page of the same origin that runs none of the app, and asks for no icon.
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto('blank');
  await reach(page, name, entries);
}

/** As an earlier release would have stored them. */
export const plantReleased = (page: Page, entries: Record<string, unknown>) =>
  plantEntries(page, RELEASED_DATABASE, entries);

/** Gives a key of the store any value at all. */
export const plant = (page: Page, key: string, value: unknown) =>
  plantEntries(page, DATABASE, { [`${key} ${newTime()}`]: value });

export const plantSettings = (page: Page, settings: object) =>
  plantReleased(page, { settings: { version: 1, ...settings } });

/** Keeps the store busy, as a slow disk does, until the function returned is called or the page goes. */
export async function holdStorage(page: Page) {
  const hold = await page.evaluateHandle(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('data', 'readwrite').objectStore('data');
    const hold = { isOn: true };
    const ask = () => hold.isOn && (store.get('').onsuccess = ask);
    ask();
    return hold;
  }, DATABASE);
  return () => hold.evaluate((hold) => (hold.isOn = false));
}

/** Makes every write fail as it does on a full disk, until the function returned is called. */
export async function fillStorage(page: Page) {
  const disk = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return { makeRoom: () => void (IDBObjectStore.prototype.put = put) };
  });
  return () => disk.evaluate(({ makeRoom }) => makeRoom());
}
