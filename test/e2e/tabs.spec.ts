import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { button, expectStatus, openGame, press } from './support/play.ts';
import { alertOf, dropPieces, expectSavedPieces, resume } from './support/saving.ts';
import { position } from './support/surface.ts';

const ADDRESS = '#/play/lines/zen';

async function takeOver(page: Page, from: Page): Promise<void> {
  const theirs = await position(from);
  await expect(alertOf(page, 'open in another tab')).toBeVisible();
  await button(page, 'Take over here').click();
  await resume(page);
  expect(await position(page)).toEqual(theirs);
}

test.beforeEach(async ({ page, context }, { title }) => {
  if (title.includes('without Web Locks')) {
    await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
  }
  await openGame(page, 'lines/zen');
  await dropPieces(page, 2);
  await expectSavedPieces(page, 2);
});

test('one tab owns a game, and each can take it over with the other’s progress', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await goTo(second, ADDRESS);
  await expect(alertOf(second, 'open in another tab')).toBeVisible();
  await dropPieces(page, 1);
  await expectSavedPieces(page, 3);

  await takeOver(second, page);
  await expectStatus(page, 'paused');
  await dropPieces(second, 2);
  await expectSavedPieces(second, 5);
  await takeOver(page, second);
  await dropPieces(page, 1);

  // The tab that is behind writes nothing as it goes.
  await second.goto('about:blank');
  const latest = await position(page);
  await page.reload();
  await expectStatus(page, 'paused');
  expect(await position(page)).toEqual(latest);
});

test('without Web Locks, the tab that is behind is stopped before it plays on', async ({
  page,
  context,
}) => {
  await press(page, 'Escape');
  const second = await context.newPage();
  await goTo(second, ADDRESS);
  await resume(second);
  expect(await position(second)).toEqual(await position(page));
  await dropPieces(second, 2);
  await expectSavedPieces(second, 4);

  await button(page, 'Resume').click();
  await expect(alertOf(page, 'played on since')).toBeVisible();
  await button(page, 'Go on from there').click();
  await resume(page);
  expect(await position(page)).toEqual(await position(second));
  await dropPieces(page, 2);
  await expectSavedPieces(page, 6);

  // It still believes that it is playing, and saves as it goes.
  await second.goto('about:blank');
  await goTo(second, page.url());
  await expectStatus(second, 'paused');
  expect(await position(second)).toEqual(await position(page));
});

test('without Web Locks, two tabs that play on differently keep both games', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await goTo(second, ADDRESS);
  await resume(second);
  await dropPieces(second, 3);
  const theirs = await position(second);
  await second.goto('about:blank');
  await press(page, 'ArrowLeft', 'Space');
  const ours = await position(page);

  await page.reload();
  const other = page.getByRole('region', { name: 'Also saved' });
  for (const [shown, offered] of [
    [ours, 'Move 5'],
    [theirs, 'Move 3'],
  ] as const) {
    await expect(other).toContainText(offered);
    expect(await position(page)).toEqual(shown);
    await other.getByRole('button', { name: /^Move/ }).tap();
  }
  await other.getByRole('button', { name: /^Delete Move 5/ }).tap();
  await button(page, 'Delete for good').tap();
  await expect(other).toBeHidden();
  await page.reload();
  await expectStatus(page, 'paused');
  await expectSavedPieces(page, 3);
});
