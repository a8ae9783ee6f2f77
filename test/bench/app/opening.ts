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

/** Paths through shadow roots, each to an element that is there only once the screen works. */
const HOME = ['.prerendered', 'a[href^="#/play"]'];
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

async function slowDown(session: CDPSession): Promise<void> {
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

async function timeOpening(page: Page, session: CDPSession, address: string, path: string[]) {
  await page.addInitScript(watchFor, path);
  await slowDown(session);
  await page.goto(address);
  return page.evaluate<number>('opened');
}

/** With a real touch, as soon as home shows. */
async function timeTap(page: Page, session: CDPSession) {
  await page.addInitScript(watchFor, WELL);
  await slowDown(session);
  await page.goto('', { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Marathon' }).tap({ force: true });
  return page.evaluate<number>('opened');
}

/** The median of each column. */
const mediansOf = (runs: number[][]) =>
  runs[0].map((_, at) => Math.round(median(runs.map((run) => run[at]))));

/** A first visit on a slow phone and network: to home, to a game by its link and by a tap, and to the baseline. */
export async function opening({ onPhone, runs, baseline, peer }: Rig) {
  const visit = (address: string, path: string[]) =>
    onPhone((page, session) => timeOpening(page, session, address, path));
  const [homeMs, gameLinkMs, tapMs, baselineMs, peerMs] = mediansOf(
    await repeat(runs, async () => [
      await visit('', HOME),
      await visit('#/play/lines/marathon', WELL),
      await onPhone(timeTap),
      await visit(baseline, BASELINE),
      ...(peer ? [await visit(peer.address, [peer.ready])] : []),
    ]),
  );
  const [home, gameLink, tap] = [homeMs, gameLinkMs, tapMs].map((ms) => rounded(ms / baselineMs));
  const isMet = home <= 0.8 && gameLink <= 1.9 && tap <= 2.2;
  return { homeMs, gameLinkMs, tapMs, baselineMs, peerMs, ratios: { home, gameLink, tap }, isMet };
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
