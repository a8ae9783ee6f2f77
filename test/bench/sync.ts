// Sync between the built app in two browsers with profiles on disk, through the built command.
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, connect, type AddressInfo } from 'node:net';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { QUIET_FLAGS, requireBrowser } from '../../scripts/browser.js';
import { openDatabase } from '../../server/store/location.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { recordOf } from '../../src/formats/stored/record.ts';
import { changesToFile } from '../../src/storage/records/records.ts';
import { placeOf } from '../../src/storage/store/layout.ts';
import { goTo } from '../e2e/support/go-to.ts';
import { button, expectStatus, press } from '../e2e/support/play.ts';
import { plantEntries } from '../e2e/support/store.ts';
import { offerFrom, setHidden, statusLine, syncNow } from '../e2e/support/sync.ts';
import { newSave } from '../support/sample-saves.ts';
import { spawnServer } from '../support/server-process.ts';
import { defineBench, median, progress, rounded, wholeNumber } from './bench.ts';
import { planMoves } from './plan-moves.ts';

const COMMAND = join(import.meta.dirname, '../../lib/ochimono.js');
/** As long as a Sprint, an Ultra and a Marathon. */
const PIECES = [100, 250, 400];
const PLANTED_AT_ONCE = 500;
const PATIENCE = { timeout: 300_000 };

function playedGame(pieces: number) {
  const save = newSave('lines/zen', 'game', { seed: 1 });
  const recording = new Recording(save.game, save.logs);
  for (const action of planMoves(1, pieces).flat()) {
    recording.act(0, action);
    for (let tick = 0; tick < 10; tick++) recording.tick();
  }
  return save;
}

async function plantGames(page: Page, count: number): Promise<void> {
  const samples = PIECES.map(playedGame);
  for (let from = 0; from < count; from += PLANTED_AT_ONCE) {
    const changes = Array.from({ length: Math.min(PLANTED_AT_ONCE, count - from) }, (_, at) => {
      const [order, save] = [from + at, samples[at % samples.length]];
      const record = recordOf(
        { ...save, run: { ...save.run, id: `g${order}` } },
        order,
        1.7e12 + order,
      );
      return changesToFile(record, save.logs);
    });
    await plantEntries(
      page,
      'ochimono-changes',
      Object.fromEntries(changes.flat().map((each) => [placeOf(each), each.value])),
    );
  }
}

/** Counts all that passes, headers and all. */
async function countingProxy(url: string) {
  const seen = { bytes: 0, requests: 0 };
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    near.on(
      'data',
      (bytes) =>
        (seen.requests += Number(/^(GET|POST|OPTIONS) \//.test(String(bytes.subarray(0, 10))))),
    );
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on('data', (bytes) => (seen.bytes += bytes.length))
        .on('error', () => to.destroy())
        .pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { seen, url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/` };
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return rounded((performance.now() - began) / 1000);
}

const untilSynced = (page: Page) =>
  statusLine(page)
    .filter({ hasText: /^Last synced/ })
    .waitFor(PATIENCE);

const countOf = (page: Page, prefix: string) =>
  page.evaluate(async (prefix) => {
    const opening = indexedDB.open('ochimono-changes');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const counting = opening.result
      .transaction('data')
      .objectStore('data')
      .count(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    await new Promise((resolve) => (counting.onsuccess = resolve));
    return counting.result;
  }, prefix);

/** Pairs, and goes to Settings and back while the games come in. */
async function takeIn(page: Page, link: string) {
  await page.goto(link);
  await page.evaluate(() => {
    const tasks: number[] = ((window as never)['tasks'] = []);
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  let openSettings = 0;
  const seconds = await secondsOf(async () => {
    await button(page, 'Pair').click();
    await statusLine(page)
      .filter({ hasText: /^Taking in/ })
      .waitFor();
    openSettings = await secondsOf(() => goTo(page, '#/settings'));
    await goTo(page, '#/sync');
    await untilSynced(page);
  });
  const tasks: number[] = await page.evaluate('tasks');
  return {
    seconds,
    records: await countOf(page, 'record:'),
    replays: await countOf(page, 'replay:'),
    secondsToOpenSettingsMeanwhile: openSettings,
    tasksOver50Ms: tasks.length,
    longestTaskMs: rounded(Math.max(0, ...tasks), 0),
  };
}

/** Pairs, and starts a game while the others come in. Gives the longest wait for a frame in its first seconds. */
async function playMeanwhile(page: Page, link: string) {
  await page.goto(link);
  await button(page, 'Pair').click();
  await statusLine(page)
    .filter({ hasText: /^Taking in/ })
    .waitFor();
  await goTo(page, '#/play/lines/marathon');
  await expectStatus(page, 'playing');
  let requests = 0;
  page.on('request', (request) => (requests += Number(request.url().includes('/api/'))));
  const longestFrameMs = await page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 300) times.push(await new Promise(requestAnimationFrame));
    return Math.max(...times.slice(1).map((time, at) => time - times[at]));
  });
  return { requests, longestFrameMs: rounded(longestFrameMs, 0) };
}

/** Takes the game up, turns its piece and leaves the app. Gives the seconds until the server has it. */
async function sitting(page: Page): Promise<number> {
  await goTo(page, '#/play/lines/zen');
  const [resume, live] = [button(page, 'Resume'), page.locator('html[data-playing]')];
  await resume.or(live).first().waitFor({ state: 'attached' });
  if (await resume.isVisible()) await resume.click();
  await expectStatus(page, 'playing');
  await press(page, 'KeyX');
  const taken = page.waitForResponse(async (answer) => (await answer.text()).includes('isTaken'));
  const seconds = await secondsOf(() => setHidden(page, true).then(() => taken));
  await setHidden(page, false);
  return seconds;
}

export const bench = defineBench(
  { games: wholeNumber(10_000, 2000), sittings: wholeNumber(40, 2) },
  async ({ games, sittings }) => {
    const folder = await mkdtemp(join(tmpdir(), 'ochimono-bench-'));
    const server = await spawnServer([COMMAND, '--port', '0', '--data', folder]);
    const [{ seen, url }, db] = [
      await countingProxy(server.url),
      await openDatabase({ dataFolder: folder, databaseUrl: process.env.DATABASE_URL }),
    ];
    const contexts = [];
    const launch = async (name: string) => {
      const options = {
        executablePath: requireBrowser(),
        args: QUIET_FLAGS,
        baseURL: url,
        locale: 'en-GB',
      };
      const context = await chromium.launchPersistentContext(join(folder, name), options);
      contexts.push(context);
      // tsx wraps named functions in this helper, even those that are sent to the page.
      await context.addInitScript('window.__name = (named) => named');
      return context.pages()[0];
    };
    async function held(...pages: Page[]) {
      for (const page of [...pages, ...pages]) await syncNow(page);
      const { bytes } = await db.selectFrom('vaults').select('bytes').executeTakeFirstOrThrow();
      return bytes;
    }
    try {
      const [old, fresh] = [await launch('old'), await launch('fresh')];
      progress(`Planting and sending ${games} games`);
      await plantGames(old, games);
      let link = '';
      const sendSeconds = await secondsOf(async () => {
        ({ link } = await offerFrom(old));
        await untilSynced(old);
      });
      progress('Taking them in');
      const newDevice = await takeIn(fresh, link);

      const vaultBytes = await held(old, fresh);
      await old.goto('about:blank');
      await goTo(fresh, '#/help/lines');
      const before = { ...seen };
      await Promise.all([
        fresh.waitForEvent('requestfinished'),
        fresh.evaluate(() => dispatchEvent(new Event('online'))),
      ]);
      // Long enough for any second request.
      await fresh.waitForTimeout(3000);
      const nothingNew = {
        requests: seen.requests - before.requests,
        bytes: seen.bytes - before.bytes,
      };

      progress(`Playing one game in ${sittings} sittings`);
      const [seconds, bytes] = [[], []];
      for (let count = 0; count < sittings; count++) {
        const [page, other] = count % 2 ? [old, fresh] : [fresh, old];
        seconds.push(await sitting(page));
        bytes.push((await held(page, other)) - vaultBytes);
      }
      const inPlay = await playMeanwhile(await launch('playing'), (await offerFrom(old)).link);
      return {
        games,
        vaultMegabytes: rounded(vaultBytes / 1e6, 1),
        sendSeconds,
        newDevice,
        inPlay,
        nothingNew,
        medianSecondsFromHidingToServer: rounded(median(seconds)),
        bytesOfOneGame: { afterOneSitting: bytes[0], sittings, afterAll: bytes.at(-1) },
      };
    } finally {
      await Promise.all([
        ...contexts.map((context) => context.close()),
        db.destroy(),
        server.stop(),
      ]);
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  },
);
