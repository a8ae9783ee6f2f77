import { expect, type Page } from '@playwright/test';
import { button, expectStatus, pieces, press } from './play.ts';
import { storedUnder } from './store.ts';

export const expectSavedPieces = (page: Page, count: number, slot = 'lines/zen') =>
  expect
    .poll(async () =>
      (await storedUnder(page, `save:${slot}:`)).map(({ game }) => game.players[0].pieces),
    )
    .toEqual([count]);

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
