import type { Page } from '@playwright/test';

/** Puts values into the app's IndexedDB store, for the next page that is opened to find. */
export async function plantAll(page: Page, entries: Record<string, unknown>): Promise<void> {
  // A page of the same origin that runs none of the app, and asks for no icon.
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto('blank');
  await page.evaluate(
    (entries) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('ochimono');
        opening.onupgradeneeded = () => opening.result.createObjectStore('data');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('data', 'readwrite');
          const store = transaction.objectStore('data');
          for (const [key, value] of Object.entries(entries)) store.put(value, key);
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
          opening.result.close();
        };
      }),
    entries,
  );
}

export const plant = (page: Page, key: string, value: unknown) => plantAll(page, { [key]: value });

export const plantSettings = (page: Page, settings: object) =>
  plant(page, 'settings', { version: 1, ...settings });
