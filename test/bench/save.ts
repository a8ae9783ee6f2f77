import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { chromium, type Page } from '@playwright/test';
import * as v from 'valibot';
import { build } from 'vite';
import { QUIET_FLAGS, requireBrowser } from '../../scripts/browser.js';
import { BUILD, Site } from '../e2e/support/site.ts';
import { defineBench, median, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { planMoves } from './plan-moves.ts';
import type { measure, measureStarts } from './save-page.ts';
import { measureScreens } from './save-screens.ts';

const EARLY = 100;
const MAX_RATIO = 2;

const ROOT = join(import.meta.dirname, '../..');

async function buildBenchPage(outDir: string): Promise<void> {
  const entry = join(import.meta.dirname, 'save-page.ts');
  const lib = { entry, name: 'bench', formats: ['iife' as const], fileName: () => 'bench.js' };
  await build({ configFile: false, publicDir: false, logLevel: 'error', build: { outDir, lib } });
  await writeFile(join(outDir, 'index.html'), '<script src="bench.js"></script>');
}

/** `OCHIMONO_DIST` names a build to measure in place of this one, such as a release's. */
const buildApp = (outDir: string) =>
  process.env.OCHIMONO_DIST
    ? cp(BUILD, outDir, { recursive: true })
    : build({ root: ROOT, logLevel: 'error', build: { outDir } });

/** With a profile on disk, since a private window keeps its IndexedDB in memory. */
async function inBrowser<T>(
  buildSite: (outDir: string) => Promise<unknown>,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ochimono-bench-'));
  await buildSite(join(folder, 'site'));
  const site = new Site(join(folder, 'site'));
  await site.start();
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    executablePath: requireBrowser(),
    args: QUIET_FLAGS,
    baseURL: site.url(),
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
  });
  try {
    // tsx wraps named functions in this helper, even those that are sent to the page.
    await context.addInitScript('window.__name = (named) => named');
    const [page] = context.pages();
    await page.goto(site.url());
    return await use(page);
  } finally {
    await Promise.all([context.close(), site.stop()]);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

const call = <Measure extends typeof measure | typeof measureStarts>(
  name: string,
  ...args: Parameters<Measure>
) =>
  inBrowser(buildBenchPage, (page) =>
    page.evaluate(({ name, args }) => Reflect.get(window, 'bench')[name](...args), { name, args }),
  ) as ReturnType<Measure>;

async function startsAmong(records: number, starts: number) {
  progress(`Starting games among ${records} records`);
  const { summaryMs, startMs, endMs } = await call<typeof measureStarts>(
    'measureStarts',
    records,
    starts,
  );
  return {
    records,
    firstSummaryMs: rounded(summaryMs),
    medianStartMs: rounded(median(startMs)),
    medianEndMs: rounded(median(endMs)),
  };
}

async function longGame(seed: number, pieces: number, saves: number) {
  progress(`Playing ${pieces} pieces`);
  const moves = planMoves(seed, pieces + 2 * saves);
  progress('Saving in Chromium');
  const { samples, ...long } = await call<typeof measure>(
    'measure',
    seed,
    moves,
    [EARLY, pieces],
    saves,
  );
  const [visible, hidden] = [false, true].map((isHidden) => {
    const [early, late] = [EARLY, pieces].map((length) => {
      const own = samples.filter((each) => each.pieces === length && each.isHidden === isHidden);
      // Chromium stores values in V8's format too.
      const bytes = own.reduce((sum, { written }) => sum + serialize(written).length, 0);
      return {
        medianMs: rounded(median(own.map(({ ms }) => ms))),
        meanBytes: Math.round(bytes / saves),
      };
    });
    const timeRatio = rounded(late.medianMs / early.medianMs);
    return { early, late, timeRatio, bytesRatio: rounded(late.meanBytes / early.meanBytes) };
  });
  return {
    seed,
    pieces,
    logBytes: long.logBytes,
    visible,
    hidden,
    isWithinTwice: [visible, hidden].every(
      (each) => Math.max(each.timeRatio, each.bytesRatio) <= MAX_RATIO,
    ),
    entriesBesideLogs: long.entriesBesideLogs,
    resumeMs: rounded(long.resumeMs),
    firstUndoMs: rounded(long.undoMs[0]),
    worstLaterUndoMs: rounded(Math.max(...long.undoMs.slice(1))),
    replayOpenMs: rounded(long.openMs),
    medianSeekMs: rounded(median(long.seekMs)),
    worstSeekMs: rounded(Math.max(...long.seekMs)),
  };
}

const PARTS = ['game', 'starts', 'screens'] as const;

export const bench = defineBench(
  {
    seed: usualFlags(1).seed,
    pieces: wholeNumber(10_000, EARLY + 1),
    saves: wholeNumber(100),
    records: wholeNumber(10_000),
    runs: wholeNumber(5),
    only: v.optional(v.picklist(PARTS, `one of ${PARTS.join(', ')}`)),
  },
  async ({ seed, pieces, saves, records, runs, only }) => {
    const parts = {
      game: () => longGame(seed, pieces, saves),
      starts: async () => [await startsAmong(EARLY, saves), await startsAmong(records, saves)],
      screens: () => inBrowser(buildApp, (page) => measureScreens(page, records, runs)),
    };
    const figures: Record<string, object> = {};
    for (const part of only ? [only] : PARTS) figures[part] = await parts[part]();
    return figures;
  },
);
