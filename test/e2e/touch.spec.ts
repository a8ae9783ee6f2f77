import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { button, column, expectStatus, openGame, pieces } from './support/play.ts';
import { plantSettings } from './support/store.ts';
import { board, boardText, fallingCells, queueText } from './support/surface.ts';
import { FLICK_SPEED } from './support/touch.ts';

const LEFT = { x: 110, y: 400 };
const RIGHT = { x: 280, y: 400 };

/** Opens a zen game, where nothing falls by itself, and gives the side of a cell. */
async function openZen(page: Page, game = 'lines'): Promise<number> {
  await openGame(page, `${game}/zen?seed=2`);
  const cellSize = () => board(page).evaluate((element) => Reflect.get(element, 'cellSize'));
  await expect.poll(cellSize).toBeGreaterThan(0);
  return cellSize();
}

const lowestRow = async (page: Page) => Math.min(...(await fallingCells(page)).map(({ y }) => y));
const columnsOf = (text: string, cells: RegExp) =>
  new Set(text.split('\n').flatMap((row) => [...row.matchAll(cells)].map(({ index }) => index)));

for (const game of ['lines', 'chains']) {
  test(`${game}: a thumb moves, lowers, turns and drops, and a drifting flick keeps its column`, async ({
    page,
    finger,
  }) => {
    const cell = await openZen(page, game);
    const [x, y] = [await column(page), await lowestRow(page)];
    await finger.drag(LEFT, { x: 2.4 * cell }, 0.6);
    expect(await column(page)).toBe(x + 2);
    await finger.drag(RIGHT, { x: -3.4 * cell }, 0.6);
    expect(await column(page)).toBe(x - 1);
    await finger.drag(LEFT, { y: 2.4 * cell }, 0.5);
    expect(await lowestRow(page)).toBe(y - 2);

    const unturned = await boardText(page);
    await finger.tap(RIGHT);
    const turned = await boardText(page);
    expect(turned).not.toBe(unturned);
    await finger.tap(LEFT);
    expect(await boardText(page)).toBe(unturned);
    await page.keyboard.press('KeyX');
    expect(await boardText(page), 'the right half turns clockwise').toBe(turned);

    await finger.flick(LEFT, { x: 1.6 * cell, y: 5 * cell });
    await expect.poll(() => pieces(page)).toBe(1);
    expect(columnsOf(await boardText(page), /[A-Z]/g)).toEqual(columnsOf(turned, /[a-z]/g));
  });
}

test('a swipe up holds, and so does a tap on the hold box', async ({ page, finger }) => {
  const cell = await openZen(page);
  const falling = async () => /[a-z]/.exec(await boardText(page))?.[0].toUpperCase();
  const [first, [second]] = [await falling(), await queueText(page)];
  await finger.flick(RIGHT, { y: -3 * cell });
  expect(await falling()).toBe(second);
  await finger.flick(RIGHT, { y: 4 * cell });
  await expect.poll(() => pieces(page)).toBe(1);
  await page.locator('held-piece').tap();
  await expect.poll(falling).toBe(first);
});

test('on-screen buttons act once a tap, repeat while held, and do not stick through a pause', async ({
  page,
  finger,
}) => {
  await plantSettings(page, { buttons: 'right' });
  await openZen(page);
  const x = await column(page);
  await button(page, 'Move right').tap();
  expect(await column(page)).toBe(x + 1);
  const box = (await button(page, 'Move left').boundingBox())!;
  await finger.press({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await expect.poll(() => column(page)).toBe(0);
  await page.keyboard.press('Escape');
  await expectStatus(page, 'paused');
  await finger.move({ y: -30 });
  // At rest first: Chromium spends the tap after a fling on stopping it.
  await finger.lift(300);
  await button(page, 'Resume').tap();
  await button(page, 'Hard drop').tap();
  await expect.poll(() => pieces(page)).toBe(1);
  await button(page, 'Turn clockwise').tap();
  expect(await column(page)).toBeGreaterThanOrEqual(x);
});

test('a cancelled flick pauses and drops nothing, and the tap that resumes turns nothing', async ({
  page,
  finger,
}) => {
  const cell = await openZen(page);
  await finger.press(LEFT);
  await finger.move({ y: 4 * cell }, FLICK_SPEED);
  await finger.cancel();
  await expectStatus(page, 'paused');
  const before = await boardText(page);
  await button(page, 'Resume').tap();
  await expectStatus(page, 'playing');
  expect([await boardText(page), await pieces(page)]).toEqual([before, 0]);
});

test('turning the phone in mid-flick pauses and drops nothing', async ({ page, finger }) => {
  const cell = await openZen(page);
  await finger.press({ x: 110, y: 150 });
  await finger.move({ y: 4 * cell }, FLICK_SPEED);
  await page.setViewportSize({ width: 844, height: 390 });
  await expectStatus(page, 'paused');
  await finger.lift();
  expect(await pieces(page)).toBe(0);
});

test('play cannot be zoomed, scrolled or selected, but a menu can be pinched', async ({
  page,
  finger,
}) => {
  const viewport = () =>
    page.evaluate(() => ({
      scale: visualViewport!.scale,
      top: visualViewport!.pageTop,
      selected: String(getSelection()),
    }));
  await openZen(page);
  const beside = { x: 20, y: 600 };
  await finger.tap(beside);
  await finger.tap(beside);
  await finger.drag(beside, { y: -200 }, 1);
  await finger.spread({ x: 195, y: 150 });
  expect(await viewport()).toEqual({ scale: 1, top: 0, selected: '' });
  const opensMenu = await board(page).evaluate((element) =>
    element.dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, composed: true, cancelable: true }),
    ),
  );
  expect(opensMenu).toBe(false);

  await button(page, 'Pause').tap();
  await expect(button(page, 'Resume')).toBeVisible();
  await finger.spread({ x: 195, y: 150 });
  await expect.poll(async () => (await viewport()).scale).toBeGreaterThan(1);
});

for (const [way, size, insets] of [
  ['upright', { width: 390, height: 844 }, { top: 59, bottom: 34, left: 0, right: 0 }],
  ['sideways', { width: 844, height: 390 }, { top: 0, bottom: 21, left: 59, right: 59 }],
] as const) {
  test(`play keeps clear of a notch and the home bar, ${way}`, async ({ page, context }) => {
    await page.setViewportSize(size);
    await plantSettings(page, { buttons: 'right' });
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await openZen(page);
    const parts = page.locator('game-board canvas, next-piece, held-piece, [part], button');
    const boxes = await parts.evaluateAll((all) =>
      all
        .map((each) => ({
          ...each.getBoundingClientRect().toJSON(),
          tag: each.cloneNode().outerHTML,
        }))
        .filter(({ width }) => width > 0),
    );
    expect(boxes.length).toBeGreaterThan(10);
    for (const { tag, left, top, right, bottom } of boxes) {
      expect(left, tag).toBeGreaterThanOrEqual(insets.left);
      expect(top, tag).toBeGreaterThanOrEqual(insets.top);
      expect(right, tag).toBeLessThanOrEqual(size.width - insets.right);
      expect(bottom, tag).toBeLessThanOrEqual(size.height - insets.bottom);
    }
  });
}

test('the buttons on the screen have Hold where the game has it', async ({ page }) => {
  await plantSettings(page, { buttons: 'right' });
  await openGame(page, 'lines/zen');
  const queue = await queueText(page);
  await button(page, 'Hold').tap();
  expect(await queueText(page)).toContain(queue.slice(2));
  expect(await queueText(page)).not.toBe(queue);
  await openGame(page, 'lines/classic');
  await expect(button(page, 'Hold')).toHaveCount(0);
});
