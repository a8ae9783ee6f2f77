import type { CDPSession, Page } from '@playwright/test';
import { button, press } from '../../e2e/support/play.ts';
import { median, rounded } from '../bench.ts';
import { settle, startPlaying } from './player.ts';
import { repeat, type Rig } from './rig.ts';

const BYTES_A_SECOND = 1_440_000 / 8;
const SLOW_NETWORK = {
  offline: false,
  latency: 562,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** Paths through shadow roots, each to an element that is there only once its script has run. */
const HOME = ['ochimono-app', 'home-screen', 'a[href^="#/play"]'];
const CONTINUE = ['ochimono-app', 'home-screen', '.continue'];
const WELL = ['ochimono-app', 'play-screen', 'game-board', 'canvas:not([width="0"])'];
const BASELINE = ['bare-board', 'canvas'];

/** In the page: notes the end of the first frame that has an element at the path. */
function watchFor(path: string[]) {
  const isThere = () =>
    path.reduce<ParentNode | null | undefined>((parent, selector) => {
      const element = parent?.querySelector(selector);
      return element?.shadowRoot ?? element;
    }, document);
  const opened = new Promise<number>((resolve) => {
    const look = () => {
      if (isThere()) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
  Object.assign(window, { opened });
}

async function timeOpening(page: Page, session: CDPSession, address: string, path: string[]) {
  await page.addInitScript(watchFor, path);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address);
  return page.evaluate<number>('opened');
}

/** The median of each column. */
const mediansOf = (runs: number[][]) =>
  runs[0].map((_, at) => Math.round(median(runs.map((run) => run[at]))));

/** A first visit on a slow phone and network: to home, to a link to a game, and to the baseline. */
export async function opening({ onPhone, runs, baseline }: Rig) {
  const visit = (address: string, path: string[]) =>
    onPhone((page, session) => timeOpening(page, session, address, path));
  const [homeMs, gameLinkMs, baselineMs] = mediansOf(
    await repeat(runs, async () => [
      await visit('', HOME),
      await visit('#/play/lines/marathon', WELL),
      await visit(baseline, BASELINE),
    ]),
  );
  const ratio = homeMs / baselineMs;
  return { homeMs, gameLinkMs, baselineMs, ratio: rounded(ratio), isMet: ratio <= 1.15 };
}

/** A later launch from the service worker, with a game saved: to home, and straight to that game. */
export async function launch({ onPhone, runs }: Rig) {
  const relaunch = (address: string, path: string[]) =>
    onPhone(async (page, session) => {
      await startPlaying(page, 'lines/marathon');
      await press(page, 'Space', 'Space', 'Escape');
      await button(page, 'Resume').waitFor();
      await settle(page);
      await page.goto('about:blank');
      return timeOpening(page, session, address, path);
    });
  const [homeMs, savedGameMs] = mediansOf(
    await repeat(runs, async () => [
      await relaunch('', CONTINUE),
      await relaunch('#/play/lines/marathon', WELL),
    ]),
  );
  return { homeMs, savedGameMs, isMet: homeMs <= 500 && savedGameMs <= 800 };
}
