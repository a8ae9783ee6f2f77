import { expect, type Page } from '@playwright/test';
import { button, expectStatus, pieces, press } from './play.ts';

/** Everything in the app's IndexedDB store. */
export const stored = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<Record<string, never>>((resolve, reject) => {
        const opening = indexedDB.open('ochimono');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const store = opening.result.transaction('data').objectStore('data');
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          values.onsuccess = () =>
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
          opening.result.close();
        };
      }),
  );

export const expectSavedPieces = (page: Page, count: number, slot = 'lines/zen') =>
  expect.poll(async () => (await stored(page))[`save:${slot}`]?.game.players[0].pieces).toBe(count);

/** In Lines zen, where the next piece comes at once. */
export async function dropPieces(page: Page, count: number): Promise<void> {
  await expectStatus(page, 'playing');
  const before = await pieces(page);
  await press(page, ...Array(count).fill('Space'));
  expect(await pieces(page)).toBe(before + count);
}

export async function resume(page: Page): Promise<void> {
  await button(page, 'Resume').click();
  await expectStatus(page, 'playing');
}

export const alertOf = (page: Page, text: string) =>
  page.getByRole('alert').filter({ hasText: text });
