import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { act } from '../../src/engine/game.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { greedyMove, start } from '../support/play.ts';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { button, expectStatus, openGame, pieces, press } from './support/play.ts';
import { alertOf, dropPieces, expectSavedPieces, resume } from './support/saving.ts';
import { position } from './support/surface.ts';

const KILLS = Number(process.env.OCHIMONO_KILLS ?? 3);
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ', drop: 'Space' };
/** About five pieces a second, the pace of the fastest people. */
const BETWEEN_KEYS_MS = 40;

/** Gives a function that sends SIGKILL to every process of the page's browser. */
async function killerOf(page: Page) {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return () => {
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
  };
}

test('a browser killed in play resumes with at most the last piece missing', async ({ launch }) => {
  test.setTimeout(40_000 * (KILLS + 1));
  const random = makeRandom(4);
  // The same game, played ahead outside the browser.
  const model = start('lines/zen', { seed: 7 });
  const moves: string[][] = [];
  const planMove = () => {
    const actions = greedyMove(model);
    for (const action of actions) act(model, 0, action);
    return actions.map((action) => KEYS[action]);
  };
  const address = '#/play/lines/zen?seed=7';
  let page = await launch();
  await goTo(page, address);
  await expectStatus(page, 'playing');
  /** What the page showed, by the number of pieces played. */
  const shown = [await position(page)];
  let played = 0;
  const playPiece = async () => {
    for (const key of (moves[played] ??= planMove())) {
      await sleep(BETWEEN_KEYS_MS);
      // Together, or a busy machine would hold the key long enough to repeat it.
      await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
    }
    shown[++played] = await position(page);
  };
  await playPiece();
  await expectSavedPieces(page, 1, 'lines/zen/challenge');

  const lost: number[] = [];
  for (let kills = 0; kills < KILLS; kills++) {
    const kill = await killerOf(page);
    let isKilled = false;
    const playing = (async () => {
      for (;;) await playPiece();
    })().catch((error) => expect(isKilled, String(error)).toBe(true));
    await sleep(300 + draw(random, 1200));
    isKilled = true;
    kill();
    await playing;

    page = await launch();
    await goTo(page, address);
    await expectStatus(page, 'paused');
    await expect(page.getByRole('alert')).toHaveCount(0);
    const resumed = await position(page);
    const count = resumed.stats.pieces;
    lost.push(Math.max(0, played - count));
    expect(played - count, 'pieces lost').toBeLessThanOrEqual(1);
    // The kill may have come between a drop and the look at its result.
    expect(count).toBeLessThanOrEqual(played + 1);
    expect(resumed).toEqual((shown[count] ??= resumed));
    played = count;
    await resume(page);
  }
  expect(played).toBeGreaterThan(1);
  console.log(`Pieces lost at each kill: ${lost.join(' ')}, of ${played} played`);
});

test.describe('an unexpected exception', () => {
  test.beforeEach(({ errors }) => errors.allow(/Planted/));

  test('pauses a game, keeps its last good save and leads back to it', async ({ page }) => {
    await openGame(page, 'lines/zen');
    await dropPieces(page, 2);
    const good = await position(page);
    await press(page, 'ArrowLeft');
    await page.evaluate(() => void Promise.reject(new Error('Planted')));
    await expect(page.getByRole('alert')).toHaveText(/Your last save is safe/);
    await expectStatus(page, 'paused');
    await button(page, 'Go back to the last save').click();
    await resume(page);
    expect(await position(page)).toEqual(good);
    await dropPieces(page, 1);
    await expectSavedPieces(page, 3);
  });

  test('in the middle of a move does not save the half-made move', async ({ page }) => {
    await openGame(page, 'lines/zen');
    await dropPieces(page, 2);
    const good = await position(page);
    // Undo copies the game as each piece appears.
    await page.evaluate(() => {
      const real = structuredClone;
      window.structuredClone = () => {
        window.structuredClone = real;
        throw new Error('Planted');
      };
    });
    await press(page, 'Space');
    await button(page, 'Go back to the last save').click();
    await resume(page);
    expect(await position(page)).toEqual(good);
    await press(page, 'ArrowLeft', 'Space');
    expect(await pieces(page)).toBe(3);
  });

  test('that leaves a menu blank offers Reload and Home', async ({ page }) => {
    await goTo(page, '#/records');
    await expect(page.getByRole('heading', { name: 'Records' })).toBeVisible();
    await page.evaluate(() => {
      customElements.get('home-screen')!.prototype.render = () => {
        throw new Error('Planted');
      };
      location.hash = '#/';
    });
    const alert = alertOf(page, 'Something went wrong');
    await alert.getByRole('button', { name: 'Reload' }).click();
    await page.getByRole('link', { name: 'You', exact: true }).click();
    await page.getByRole('link', { name: 'Records' }).click();
    await expect(page.getByRole('heading', { name: 'Records' })).toBeVisible();
    await page.evaluate(() => reportError(new Error('Planted')));
    await alert.getByRole('link', { name: 'Home' }).click();
    await expect(page.getByRole('link', { name: 'Marathon' })).toBeVisible();
    await expect(alert).toBeHidden();
  });
});
