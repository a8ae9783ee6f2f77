// Draws public/screenshots/ and docs/picture.png by playing the built game.
// Run as `npm run build && npx tsx scripts/make-screenshots.ts`.
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { EMPTY } from '../src/engine/field.ts';
import { canAct, outcomeOf, type Game } from '../src/engine/game.ts';
import { gameOn, keysForBestMove } from '../test/e2e/support/bot.ts';
import { expectStatus, press, skip, stopClock } from '../test/e2e/support/play.ts';
import { Site } from '../test/e2e/support/site.ts';
import { QUIET_FLAGS, requireBrowser } from './browser.js';

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const BUDGET = { fields: 3000, depth: 4 };
const PACE_MS = 1200;
/** After these the bot clears nothing, so that a stack grows. */
const SCORING_PIECES = 20;
/** Long enough for flashes and captions to fade, and for the piece to come into the well. */
const SETTLE_MS = 1200;
/** In the README's picture. */
const PHONE_WIDTH = 234;

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cellsIn = ({ players }: Game, seat: number) =>
  players[seat].field.join('').replaceAll(EMPTY, '').length;

const site = new Site();
const browser = await chromium.launch({ executablePath: requireBrowser(), args: QUIET_FLAGS });

async function open(device: object, address: string): Promise<Page> {
  const page = await browser.newPage({ ...device, baseURL: site.url(), colorScheme: 'dark' });
  await stopClock(page);
  await page.goto(address);
  return page;
}

/** Lets a bot play at `address` until the game is worth a picture. */
async function play(device: object, address: string, isReady: (game: Game) => boolean) {
  const page = await open(device, address);
  await expectStatus(page, 'ready');
  await skip(page, 1520);
  let game = await gameOn(page);
  while (!canAct(game, 0) || !isReady(game)) {
    if (outcomeOf(game, 0))
      throw new Error(`${address} never came to a position worth a picture. Try another seed.`);
    await press(page, ...keysForBestMove(game, BUDGET, game.players[0].pieces < SCORING_PIECES));
    await skip(page, PACE_MS);
    game = await gameOn(page);
  }
  const lastKeys = keysForBestMove(game, BUDGET);
  await press(page, ...lastKeys.filter((key) => key !== 'Space' && key !== 'ArrowDown'));
  // A turn each way by touch brings back the phone's hints, which the keys had replaced.
  if (device === PHONE) for (const x of [40, 350]) await page.touchscreen.tap(x, 500);
  await skip(page, SETTLE_MS);
  return page;
}

const shoot = (page: Page, name?: string) =>
  page.screenshot({
    path: name && inProject(`public/screenshots/${name}.png`),
    animations: 'disabled',
  });

async function setSideBySide(shots: Buffer[]): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html>
    <style>
      body { display: flex; align-items: start; gap: 12px; width: fit-content; margin: 0 }
      img { width: ${PHONE_WIDTH}px; border-radius: 16px }
    </style>
    ${shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`).join('')}`);
  const path = inProject('docs/picture.png');
  await page.locator('body').screenshot({ path, omitBackground: true });
}

const hasStack = (game: Game) => game.players[0].pieces > SCORING_PIECES && cellsIn(game, 0) >= 64;
const hasChain = (game: Game) => cellsIn(game, 0) >= 40;
const isUnderWay = (game: Game) => hasStack(game) && cellsIn(game, 1) >= 12;

try {
  await site.start();
  const home = await open(PHONE, '');
  await home.getByRole('link', { name: 'Marathon' }).waitFor();
  await setSideBySide([
    await shoot(home),
    await shoot(await play(PHONE, '#/play/lines/marathon?seed=7', hasStack), 'lines'),
    await shoot(await play(PHONE, '#/play/chains/endless?seed=7', hasChain), 'chains'),
    await shoot(await play(PHONE, '#/versus/lines/chains?level=3&seed=7', isUnderWay)),
  ]);
  await shoot(await play(DESKTOP, '#/play/lines/marathon?seed=11', hasStack), 'desktop');
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
