import type { Locator } from '@playwright/test';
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
import { dropPieces } from './support/saving.ts';
import { plantSettings } from './support/store.ts';
import { board, queueText } from './support/surface.ts';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

async function middleOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test('a scroll that starts on a slider leaves it alone, and a slide or a tap sets it', async ({
  page,
  finger,
}) => {
  await goTo(page, '#/settings');
  const slider = page.getByLabel('DAS', { exact: true });
  const box = page.getByLabel('DAS (ms)');
  const nearEnd = async () => {
    const { x, y } = await middleOf(slider);
    return { x: x + 70, y };
  };
  await finger.drag(await nearEnd(), { x: 6, y: -120 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(box).toHaveValue('167');
  await expect(slider).toHaveValue('167');

  await finger.drag(await nearEnd(), { x: -250 });
  await expect(box).toHaveValue('0');
  await finger.tap(await nearEnd());
  await expect(box).toHaveValue(/^3\d\d$/);
  await slider.press('Home');
  await expect(box).toHaveValue('0');
});

test('a second finger presses Pause and Resume while a thumb rests on the well', async ({
  page,
  finger,
}) => {
  await plantSettings(page, { buttons: 'right' });
  await openGame(page, 'lines/zen');
  await finger.press({ x: 60, y: 600 });
  await finger.tapWithAnother(await middleOf(button(page, 'Hard drop')));
  await finger.tapWithAnother(await middleOf(button(page, 'Pause')));
  await expectStatus(page, 'paused');
  await finger.tapWithAnother(await middleOf(button(page, 'Resume')));
  await expectStatus(page, 'playing');
  expect(await pieces(page)).toBe(1);
});

test('no link or button lies where taps turn the piece', async ({ page }) => {
  for (const [route, name] of [
    ['play/chains/endless', 'Lesson'],
    ['puzzles/chains-pop', 'Solution'],
  ]) {
    await goTo(page, `#/${route}`);
    const control = page.getByRole('link', { name }).or(button(page, name));
    await expect(control).toBeVisible();
    const { y, height } = (await control.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual((await board(page).boundingBox())!.y);
  }
});

test('taps that go on after a loss press nothing', async ({ page, finger }) => {
  await stopClock(page);
  await beginGame(page, 'lines/marathon');
  await lose(page);
  for (let y = 300; y < 700; y += 40) {
    await skip(page, 250);
    await finger.tap({ x: 120, y });
  }
  await expect(page.locator('game-result')).toHaveCount(0);
  await skip(page, 700);
  await expect(button(page, 'Play again')).toBeVisible();
  await expectStatus(page, 'over');
});

for (const mode of ['marathon', 'zen']) {
  test(`presses made while the page is frozen pause ${mode}, and drop one piece at most`, async ({
    page,
  }) => {
    await openGame(page, `lines/${mode}`);
    await expectStatus(page, 'playing');
    const session = await page.context().newCDPSession(page);
    const frozenAt = await page.evaluate(() => {
      const start = Date.now();
      while (Date.now() < start + 1500);
      return start;
    });
    // Each carries the time at which it was made, as those in the browser's queue do.
    for (let press = 1; press <= 8; press++) {
      for (const [type, later] of [
        ['keyDown', 0],
        ['keyUp', 60],
      ] as const) {
        const timestamp = (frozenAt + 150 * press + later) / 1000;
        const key = { code: 'Space', key: ' ', text: ' ', windowsVirtualKeyCode: 32 };
        await session.send('Input.dispatchKeyEvent', { type, timestamp, ...key });
      }
    }
    await expectStatus(page, 'paused');
    expect(await pieces(page)).toBeLessThanOrEqual(1);
    await press(page, 'Enter');
    await dropPieces(page, 1);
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

test('Dig shows its board in its first countdown, and in no later one', async ({ page }) => {
  await stopClock(page);
  await openGame(page, 'lines/dig');
  await expect(board(page)).toHaveJSProperty('concealed', false);
  for (const playedMs of [0, 2000]) {
    await skip(page, playedMs);
    await press(page, 'Escape', 'KeyP');
    await expectStatus(page, 'ready');
    await expect(board(page)).toHaveJSProperty('concealed', true);
  }
  await skip(page, 1520);
  await expect(board(page)).toHaveJSProperty('concealed', false);
});

test.describe('with a keyboard', () => {
  test.use({ viewport: { width: 800, height: 600 }, isMobile: false, hasTouch: false });

  test('Ctrl+Z undoes, until Ctrl is bound to a turn', async ({ page }) => {
    await openGame(page, 'lines/zen');
    await dropPieces(page, 2);
    await press(page, 'Control+KeyZ', 'Control+KeyZ', 'Control+KeyY');
    expect(await pieces(page)).toBe(1);

    await press(page, 'Escape');
    await button(page, 'Settings').click();
    await button(page, 'Add to Hard drop').click();
    await press(page, 'ControlLeft');
    await expect(button(page, 'Remove Ctrl from Hard drop')).toBeVisible();
    await button(page, 'Close').click();
    await button(page, 'Resume').click();
    await press(page, 'Control+KeyZ');
    expect(await pieces(page)).toBe(2);
  });

  test('the arrows move through menus, and Enter works them though it is bound to Pause', async ({
    page,
  }) => {
    await plantSettings(page, { keys: { pause: ['Enter'] } });
    await goTo(page, '#/');
    await expect(page.getByRole('link', { name: 'Marathon' })).toBeVisible();
    await press(page, 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'ArrowDown', 'Enter');
    await expect(page).toHaveURL(/sprint$/);
    await expectStatus(page, 'ready');
    await press(page, 'Enter');
    await expect(button(page, 'Resume')).toBeFocused();
    await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
    await expect(page.getByRole('link', { name: 'Marathon' })).toBeVisible();
  });

  test('Esc leaves a puzzle, and then its list', async ({ page }) => {
    await goTo(page, '#/puzzles/lines-flat');
    await expectStatus(page, 'playing');
    await press(page, 'Escape');
    await expect(page.getByRole('heading', { name: 'Puzzles' })).toBeVisible();
    await press(page, 'Escape');
    await expect(page.getByRole('heading', { name: 'Train' })).toBeVisible();
  });
});
