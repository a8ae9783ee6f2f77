import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { QUIET_FLAGS, requireBrowser } from '../../scripts/browser.js';
import { Site } from '../e2e/support/site.ts';
import { defineBench, median, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { planMoves } from './plan-moves.ts';
import type { measure, measureStarts } from './save-page.ts';

const EARLY = 100;
const MAX_RATIO = 2;

/** With a profile on disk, since a private window keeps its IndexedDB in memory. */
async function inBrowser<T>(use: (page: Page) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ochimono-bench-'));
  const [outDir, entry] = [join(folder, 'site'), join(import.meta.dirname, 'save-page.ts')];
  const lib = { entry, name: 'bench', formats: ['iife' as const], fileName: () => 'bench.js' };
  await build({ configFile: false, publicDir: false, logLevel: 'error', build: { outDir, lib } });
  await writeFile(join(outDir, 'index.html'), '<script src="bench.js"></script>');
  const site = new Site(outDir);
  const options = { executablePath: requireBrowser(), args: QUIET_FLAGS };
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
  try {
    await site.start();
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
  inBrowser((page) =>
    page.evaluate(({ name, args }) => Reflect.get(window, 'bench')[name](...args), { name, args }),
  ) as ReturnType<Measure>;

async function startsAmong(records: number, starts: number) {
  progress(`Starting games among ${records} records`);
  const { indexMs, startMs, endMs } = await call<typeof measureStarts>(
    'measureStarts',
    records,
    starts,
  );
  return {
    records,
    firstIndexMs: rounded(indexMs),
    medianStartMs: rounded(median(startMs)),
    medianEndMs: rounded(median(endMs)),
  };
}

export const bench = defineBench(
  {
    seed: usualFlags(1).seed,
    pieces: wholeNumber(10_000, EARLY + 1),
    saves: wholeNumber(100),
    records: wholeNumber(100_000),
  },
  async ({ seed, pieces, saves, records }) => {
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
      resumeMs: rounded(long.resumeMs),
      firstUndoMs: rounded(long.undoMs[0]),
      worstLaterUndoMs: rounded(Math.max(...long.undoMs.slice(1))),
      starts: [await startsAmong(EARLY, saves), await startsAmong(records, saves)],
      replayOpenMs: rounded(long.openMs),
      medianSeekMs: rounded(median(long.seekMs)),
      worstSeekMs: rounded(Math.max(...long.seekMs)),
    };
  },
);
