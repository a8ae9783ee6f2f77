import type { Page } from '@playwright/test';
import { expectAccessible, loseToResult } from './support/ending.ts';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import {
  beginGame,
  button,
  expectStatus,
  lose,
  openGame,
  pieces,
  press,
  skip,
  stopClock,
} from './support/play.ts';
import { plantSettings } from './support/store.ts';
import { board, boardText, everyBoard, position, queueText, stats } from './support/surface.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function pick(page: Page, mode: string): Promise<void> {
  await goTo(page, '#/');
  await page.getByRole('region', { name: 'Lines' }).getByRole('button').tap();
  await page.getByRole('button', { name: new RegExp(`^${mode}`) }).tap();
}

test('a League sprint of 20 is chosen one step from home, and is saved apart from the usual one', async ({
  page,
}) => {
  await pick(page, 'Sprint');
  await page.getByLabel('Rules').selectOption('League');
  await page.getByLabel('Lines', { exact: true }).and(page.locator('select')).selectOption('20');
  await page.locator('mode-picker').getByRole('link', { name: 'Play', exact: true }).tap();
  await expect(page).toHaveURL(/sprint\?rules=league&lines=20$/);
  await expectStatus(page, 'playing');
  await expect(page.locator('score-panel dd')).toHaveText('20');
  await expect(page.locator('score-panel .clock')).toHaveText(/^0:0\d$/);
  await press(page, 'Space', 'Escape');
  const left = await position(page);

  await link(page, 'Home').tap();
  await expect(link(page, /^Continue/)).toContainText('League · 20 lines');
  await link(page, 'Sprint').tap();
  await expect(page.locator('score-panel dd')).toHaveText('40');
  await pick(page, 'Sprint');
  await page.locator('mode-picker [data-start]').tap();
  await expectStatus(page, 'paused');
  expect(await position(page)).toEqual(left);
});

for (const game of [
  'chains/rush',
  'lines/survival',
  'lines/dig?rows=100&rules=league',
  'lines/custom?width=4&cells=3',
  'chains/custom?width=8&garbage=1&randomiser=uniform',
]) {
  test(`${game} resumes after a reload, and its replay ends as it did`, async ({ page }) => {
    await stopClock(page);
    await beginGame(page, game);
    await skip(page, 1200);
    await press(page, 'ArrowLeft', 'Space', 'Escape');
    const left = await position(page);
    await page.reload();
    await expectStatus(page, 'paused');
    expect(await position(page)).toEqual(left);
    await press(page, 'Escape');
    await skip(page, 1520);
    await lose(page);
    const ended = await position(page);
    await skip(page, 700);
    await link(page, 'Replay').tap();
    await page.getByRole('slider').press('End');
    await expect.poll(() => position(page)).toEqual(ended);
  });
}

test('Rush is on home, and shows its trigger the first time and then by choice', async ({
  page,
}) => {
  await stopClock(page);
  await goTo(page, '#/');
  await link(page, 'Rush').tap();
  const toggle = button(page, 'Show the trigger');
  const marked = () =>
    board(page).evaluate(
      (element) => Reflect.get(element, 'suggestions').flatMap(({ trigger }) => trigger).length,
    );
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
  expect(await marked()).toBeGreaterThanOrEqual(2);
  await skip(page, 1520);
  await lose(page);
  await skip(page, 700);
  await button(page, 'Play again').tap();
  await expect(toggle).toHaveAttribute('aria-pressed', 'false');
  expect(await marked()).toBe(0);
  await toggle.tap();
  await expect.poll(marked).toBeGreaterThanOrEqual(2);
  await page.reload();
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
});

test('a custom game is set up, refuses a bad value, is kept, and is shared', async ({
  page,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await pick(page, 'Custom');
  await link(page, 'Set it up').tap();
  await button(page, 'Four wide').tap();
  await page.getByLabel('Lock delay').fill('999');
  await expect(page.getByRole('alert')).toHaveText(
    /lock delay must be a whole number from 0 to 300/,
  );
  await link(page, 'Play').tap();
  await expect(page.getByLabel('Lock delay')).toBeFocused();
  await page.getByLabel('Lock delay').fill('６０');
  const name = '<b>Combo</b> & co.';
  await page.getByLabel('Name').fill(name);
  await button(page, 'Keep').tap();
  await expect(link(page, name)).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel('Lock delay')).toHaveValue('60');
  await button(page, 'Share').tap();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await link(page, name).tap();
  await expectStatus(page, 'playing');
  expect((await boardText(page)).split('\n').at(-1)).toBe('XXX.');
  await press(page, 'Space', 'Escape');

  // Other rules do not take the place of that game unasked.
  await goTo(page, '#/play/lines/custom?width=6');
  await button(page, 'Continue the saved one').tap();
  await expect(page).toHaveURL(address);
  expect(await pieces(page)).toBe(1);

  await goTo(page, '#/settings');
  const download = page.waitForEvent('download');
  await button(page, 'Export').tap();
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await goTo(other, address);
  await expect(other.locator('score-panel')).toContainText(name);
  await goTo(other, new URL('#/settings', address).href);
  await other.locator('[type=file]').setInputFiles(await (await download).path());
  await other.locator('modal-sheet').getByRole('button', { name: 'Import' }).click();
  await expect(other.locator('modal-sheet')).toHaveCount(0);
  await goTo(other, new URL('#/custom/lines', address).href);
  await button(other, `Delete ${name}`).click();
  await button(other, 'Delete for good').click();
  await expect(link(other, name)).toHaveCount(0);
  await other.close();
});

test('live figures count pace, keys and faults', async ({ page }) => {
  await plantSettings(page, {
    showPace: true,
    showAttack: true,
    showKeys: true,
    showFaults: true,
    showStreaks: true,
  });
  await stopClock(page);
  await beginGame(page, 'lines/ultra?seed=1');
  await press(page, 'ArrowLeft', 'ArrowRight', 'Space');
  await skip(page, 2000);
  await expect(page.locator('live-figures div')).toHaveText([
    'PPS 0.50',
    'APM 0.0',
    'KPP 3.00',
    'Faults 1',
    'Combo 0',
    'B2B 0',
  ]);
});

test('Sprint can start again at a finesse fault, and says why', async ({ page }) => {
  await plantSettings(page, { restartOnFault: true });
  await stopClock(page);
  await beginGame(page, 'lines/sprint?seed=1');
  await press(page, 'ArrowLeft', 'Space');
  expect(await pieces(page)).toBe(1);
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Space');
  await expectStatus(page, 'ready');
  expect(await pieces(page)).toBe(0);
  await expect(page.getByText('that piece needed only 1 press.')).toBeVisible();
});

test('a League match to one round ends on figures for both seats', async ({ page }) => {
  await goTo(page, '#/versus');
  await page.getByLabel('Rules').selectOption('League');
  await page.getByLabel('Rounds to win').selectOption('1');
  await page.getByRole('link', { name: /Beginner/ }).tap();
  await expect(page).toHaveURL(/level=1&rules=league&to=1$/);
  await loseToResult(page);
  await expect(page.locator('game-result .lead')).toHaveText('0 – 1');
  await page.reload();
  await expect(page.locator('match-report tbody th')).toHaveText([
    /^\s*Round 1 · 0:\d\d · lost\s*$/,
    'You',
    'Bot 1',
  ]);
  await expect(page.locator('match-report').getByRole('img')).toHaveCount(2);
  expect((await stats(page)).attack).toBe(0);
  await expectAccessible(page);
});

test('a ghost plays beside the player on the same pieces, through a pause and a reload', async ({
  page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await stopClock(page);
  await beginGame(page, 'lines/ultra');
  const queue = await queueText(page);
  await skip(page, 1500);
  await press(page, 'ArrowLeft', 'Space');
  await skip(page, 500);
  const atTwoSeconds = await boardText(page);
  await skip(page, 500);
  await lose(page);
  await skip(page, 700);
  await link(page, 'Replay').tap();
  await expect(page.locator('replay-viewer')).toBeAttached();
  await button(page, 'Share').tap();
  await button(page, 'Share a link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  const [own, shared] = [page.url(), await page.evaluate(() => navigator.clipboard.readText())];
  await press(page, 'Escape');

  for (const replay of [own, shared]) {
    await goTo(page, replay);
    await link(page, 'Race it').tap();
    await expect(page.locator('game-board')).toHaveCount(2);
    if (replay === shared) {
      await button(page, 'New game').tap();
      await button(page, 'Start over').tap();
    }
    expect(await queueText(page)).toBe(queue);
    await skip(page, 1520 + 1000);
    await press(page, 'Escape');
    await skip(page, 5000);
    await link(page, 'Home').tap();
    await link(page, /^Continue/).tap();
    await page.reload();
    await expect(page.locator('game-board')).toHaveCount(2);
    await press(page, 'Escape');
    await skip(page, 1520 + 980);
    expect((await everyBoard(page))[1]).toBe(atTwoSeconds);
    await press(page, 'Escape');
  }
});

test('a race whose ghost is not on this device says so, and can still be played', async ({
  page,
}) => {
  await openGame(page, 'lines/ultra?seed=5&ghost=gone');
  await expect(page.getByRole('alert')).toHaveText('Its replay is not on this device.');
  await loseToResult(page);
});

test('the lab plays, hints and shares by League rules', async ({ page }) => {
  await goTo(page, '#/lab/lines?rules=league&board=XXXXX..XXX/XXXX..XXXX/XXXXXXXXX.&queue=SOOOOO');
  await button(page, 'Hint').tap();
  await expect(page.locator('hint-list')).toContainText('S-spin double');
  await button(page, 'Share').tap();
  await expect(page.locator('export-sheet textarea')).toHaveValue(
    /lab\/lines\?rules=league&board=/,
  );
  await press(page, 'Escape');
  await button(page, 'Boards').tap();
  await page.getByLabel('Rules').selectOption('Standard');
  await press(page, 'Escape');
  await expect(page.locator('hint-list button')).toHaveCount(3);
  await expect(page.locator('hint-list')).not.toContainText('S-spin');
  await goTo(page, '#/lab/lines?rules=league&board=X.........');
  await expect(page.locator('score-panel')).toContainText('League');
  await goTo(page, '#/lab/lines?board=XX........');
  await expect(page.locator('score-panel')).not.toContainText('League');
});

test('a League game’s review is tried again by League rules', async ({ page }) => {
  await loseToResult(page, '#/play/lines/ultra?rules=league&seed=1');
  await link(page, 'Review').tap();
  await expect(page.locator('lab-screen score-panel')).toContainText('League');
});

test('an unfinished match stays on offer when other options are chosen', async ({ page }) => {
  await goTo(page, '#/versus/lines/lines');
  await expectStatus(page, 'playing');
  await press(page, 'Space', 'Escape');
  await goTo(page, '#/versus');
  await page.getByLabel('Rounds to win').selectOption('3');
  await link(page, /Lines vs Lines · bot 1 Continue/).tap();
  await expectStatus(page, 'paused');
  expect(await pieces(page)).toBe(1);
});
