import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { build } from 'vite';
import { QUIET_FLAGS, requireBrowser } from '../../../scripts/browser.js';
import { openGame } from '../../e2e/support/play.ts';
import { Site } from '../../e2e/support/site.ts';

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
};

/** The production build and the baseline, served with gzip to a browser that plays a phone. */
export interface Rig {
  build: string;
  /** The address of the bare Lit page, with a canvas the size of the game's. */
  baseline: string;
  /** Another game's page, to measure in the same way, and a selector that tells when it is ready. */
  peer?: { address: string; ready: string };
  runs: number;
  /** Gives the site a server. It needs `lib/`, for the bots. */
  startRooms(): Promise<void>;
  /** Lends a page in a fresh profile. */
  onPhone<T>(use: (page: Page, session: CDPSession) => Promise<T>): Promise<T>;
}

const phonesOf =
  (browser: Browser, baseURL: string): Rig['onPhone'] =>
  async (use) => {
    const page = await browser.newPage({ ...PHONE, baseURL });
    try {
      // tsx wraps named functions in this helper, even those that are sent to the page.
      await page.addInitScript('window.__name = (named) => named');
      return await use(page, await page.context().newCDPSession(page));
    } finally {
      await page.close();
    }
  };

async function canvasQuery(page: Page): Promise<string> {
  await openGame(page, 'lines/marathon');
  return page
    .locator('game-board canvas:not([width="0"])')
    .evaluate(({ width, height }: HTMLCanvasElement) => `?width=${width}&height=${height}`);
}

async function buildInto(outDir: string): Promise<void> {
  await build({
    root: join(import.meta.dirname, '../../..'),
    logLevel: 'error',
    build: { outDir },
  });
  await build({
    root: join(import.meta.dirname, 'baseline'),
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { outDir: join(outDir, 'baseline') },
  });
}

export async function withRig<T>(
  { runs, peer, ready }: { runs: number; peer?: string; ready: string },
  use: (rig: Rig) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ochimono-bench-'));
  await buildInto(folder);
  if (peer) await cp(peer, join(folder, 'peer'), { recursive: true });
  const site = new Site(folder);
  const browser = await chromium.launch({ executablePath: requireBrowser(), args: QUIET_FLAGS });
  try {
    await site.start();
    const onPhone = phonesOf(browser, site.url());
    const baseline = `baseline/${await onPhone(canvasQuery)}`;
    return await use({
      build: folder,
      baseline,
      peer: peer ? { address: 'peer/', ready } : undefined,
      runs,
      startRooms: () => site.startRooms(),
      onPhone,
    });
  } finally {
    await Promise.all([browser.close(), site.stop()]);
    await rm(folder, { recursive: true, force: true });
  }
}

/** One after another, so that they do not compete. */
export async function repeat<T>(times: number, run: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await run());
  return results;
}
