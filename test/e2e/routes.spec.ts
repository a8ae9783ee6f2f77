import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import {
  beginGame,
  button,
  expectStatus,
  openGame,
  pieces,
  press,
  stopClock,
} from './support/play.ts';
import { plant } from './support/store.ts';
import { boardText, position, queueText, stats } from './support/surface.ts';

test.beforeEach(({ page }) => stopClock(page));

test('every mode opens when the hash changes, with the public surface of its game', async ({
  page,
}) => {
  const games = [
    [
      'lines',
      'marathon sprint ultra dig survival combo classic zen custom',
      /^[IJLOSTZ]( [IJLOSTZ])*$/,
      { lines: 0 },
    ],
    ['chains', 'endless rush blitz wide zen custom', /^[RGBYP]{2}( [RGBYP]{2})*$/, { chain: 0 }],
  ] as const;
  for (const [game, modes, queue, counts] of games) {
    for (const mode of modes.split(' ')) {
      await goTo(page, `#/play/${game}/${mode}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(
        new RegExp(`${game}.*${mode}`, 'i'),
      );
      await expectStatus(page, mode === 'zen' ? 'playing' : 'ready');
      expect(await queueText(page)).toMatch(queue);
      expect(await boardText(page)).toMatch(/[a-z]/);
      expect(await stats(page)).toEqual({ score: 0, pieces: 0, attack: 0, ...counts });
    }
  }
});

test('a challenge leaves the player’s own game alone', async ({ page }) => {
  await beginGame(page, 'lines/zen');
  await press(page, 'Space', 'Space');
  const own = await position(page);
  await goTo(page, '#/play/lines/zen?seed=5');
  await expect.poll(() => pieces(page)).toBe(0);
  await press(page, 'Space');
  await goTo(page, '#/play/lines/zen');
  await expectStatus(page, 'paused');
  expect(await position(page)).toEqual(own);
});

test('a second challenge asks which to play', async ({ page }) => {
  await beginGame(page, 'lines/zen?seed=5');
  await press(page, 'Space');
  const saved = await position(page);
  await goTo(page, '#/play/lines/zen?seed=6');
  await expect(page.getByRole('alert')).toContainText('Which one');
  await button(page, 'Continue the saved one').tap();
  await expectStatus(page, 'playing');
  await expect(page).toHaveURL(/seed=5/);
  expect(await position(page)).toEqual(saved);

  await goTo(page, '#/play/lines/zen?seed=6');
  await button(page, 'Start the new one').tap();
  await expectStatus(page, 'playing');
  expect(await pieces(page)).toBe(0);
  expect(await queueText(page)).not.toBe(saved.queue);
});

test('a bad address says what is wrong, and leads home', async ({ page }) => {
  const addresses = {
    '#/nowhere': 'no page called “/nowhere”',
    '#/play/chess/zen': 'no game called “chess”',
    '#/play/ぷよ/zen': 'no game called “ぷよ”',
    '#/play/lines/turbo': 'no mode called “turbo”',
    '#/play/lines/marathon?seed=abc': 'from 0 to 4294967295, not “abc”',
    '#/play/lines/sprint?colours=3': 'no “colours” option',
    '#/lab/chains?board=RRQ...': 'Unknown letter “Q”',
    '#/lab/chains?board=RR..../RRG': 'row 2 has 3 cells',
  };
  for (const [address, message] of Object.entries(addresses)) {
    await goTo(page, address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page.getByRole('link', { name: 'Marathon' })).toBeVisible();
});

test('a link opens as it was written, whatever a chat or mail program did to it', async ({
  page,
}) => {
  await goTo(page, '#/play/lines/custom?gravity=3&amp;width=8。');
  await expect.poll(() => boardText(page)).toMatch(/^.{8}$/m);
  await goTo(page, '#/lab/chains?board=R\\_\\_\\_\\_\\_/RRG...&amp;queue=RG+BB).');
  await expect.poll(() => queueText(page)).toBe('RG BB');
  expect(await boardText(page)).toBe('R.....\nRRG...');
  await goTo(page, '#/play/lines/zen?seed=5.');
  await expectStatus(page, 'playing');
});

test('an unreadable save says so, and a new game can be played and kept', async ({ page }) => {
  await plant(page, 'save:lines/zen:torn.a', { version: 1, game: 'nonsense' });
  await goTo(page, '#/play/lines/zen');
  await expect(page.locator('play-menu').getByRole('alert')).toContainText('could not be read');
  await button(page, 'New game').tap();
  await expectStatus(page, 'playing');
  await press(page, 'Space');
  await openGame(page, 'chains/zen');
  await goTo(page, '#/play/lines/zen');
  await expectStatus(page, 'paused');
  expect(await pieces(page)).toBe(1);
});
