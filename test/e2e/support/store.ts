import type { Page } from '@playwright/test';

/** Puts a value into the app's IndexedDB store, for the next page that is opened to find. */
export async function plant(page: Page, key: string, value: unknown): Promise<void> {
  // A page of the same origin that runs none of the app, and asks for no icon.
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto('blank');
  await page.evaluate(
    ([key, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('ochimono');
        opening.onupgradeneeded = () => opening.result.createObjectStore('data');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('data', 'readwrite');
          transaction.objectStore('data').put(value, key);
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
          opening.result.close();
        };
      }),
    [key, value] as const,
  );
}

export const plantSettings = (page: Page, settings: object) =>
  plant(page, 'settings', { version: 1, ...settings });
