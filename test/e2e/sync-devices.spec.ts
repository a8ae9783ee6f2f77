// Three browsers sync through the built command, so that each of the four can really be killed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { spawnServer } from '../support/server-process.ts';
import { exportFile } from './support/backups.ts';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { button, pieces, press } from './support/play.ts';
import { storedUnder } from './support/store.ts';
import { board } from './support/surface.ts';
import { expectSynced, FAILED_REQUESTS, pairByLink, setHidden, syncNow } from './support/sync.ts';

const COMMAND = join(import.meta.dirname, '../../lib/ochimono.js');
const YEAR_MS = 365 * 86_400_000;
const STEPS = 14;
const SOON = { timeout: 2000 };

/** Playwright's own clock would take over the timers too. */
function shiftDate(ms: number): void {
  const { now } = Date;
  Date.now = () => now() + ms;
  window.Date = new Proxy(Date, {
    construct: (real, given) => new real(...(given.length > 0 ? given : [Date.now()])),
  });
}

async function setDas(page: Page, ms: number): Promise<void> {
  await goTo(page, '#/settings');
  await page.getByLabel('DAS (ms)', { exact: true }).fill(String(ms));
  await page.keyboard.press('Enter');
  await expect.poll(() => storedUnder(page, 'setting:handling.lines.das')).toEqual([ms]);
}

/** Gives the number of pieces that the game has come to. */
async function playZen(page: Page): Promise<number> {
  await goTo(page, '#/');
  await goTo(page, '#/play/lines/zen');
  // What another device has played may arrive at any of these steps, and the game then offers that.
  await expect(async () => {
    for (const name of ['Go on from there', 'Resume'])
      if (await button(page, name).isVisible()) await button(page, name).click(SOON);
    await expect(board(page)).toHaveAttribute('status', 'playing', SOON);
    const before = await pieces(page);
    await press(page, 'Space', 'Escape');
    await expect(button(page, 'Resume')).toBeVisible(SOON);
    expect(await pieces(page)).toBe(before + 1);
  }).toPass({ timeout: 20_000 });
  return pieces(page);
}

/** What a backup has, less the device's own settings. */
const changesOf = async (page: Page) =>
  JSON.parse(await exportFile(page)).changes.filter(
    ({ key }) => !key.startsWith('setting:device:'),
  );

test('three browsers end equal after random changes, outages and kills, with two clocks a year wrong', async ({
  playwright,
  launchOptions,
  errors,
}) => {
  test.slow();
  errors.allow(FAILED_REQUESTS);
  errors.allow(
    /Failed to load resource: net::ERR_(INTERNET_DISCONNECTED|CONNECTION_\w+|EMPTY_RESPONSE)/,
  );
  const data = mkdtempSync(join(tmpdir(), 'ochimono-data-'));
  const start = (port = '0') => spawnServer([COMMAND, '--port', port, '--data', data]);
  let server = await start();
  const browsers = await Promise.all(
    [0, 1, 2].map(() => playwright.chromium.launch(launchOptions)),
  );
  try {
    const pages = await Promise.all(
      [0, YEAR_MS, -YEAR_MS].map(async (wrongBy, at) => {
        const context = await browsers[at].newContext({
          baseURL: server.url,
          serviceWorkers: 'allow',
        });
        errors.watch(context);
        context.setDefaultTimeout(30_000);
        await context.addInitScript(shiftDate, wrongBy);
        const page = await context.newPage();
        await page.goto('#/');
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        return page;
      }),
    );
    await pairByLink(pages[0], pages[1]);
    await pairByLink(pages[1], pages[2]);

    const [random, isOffline] = [makeRandom(5), new Set<Page>()];
    const setOffline = async (page: Page, is: boolean) => {
      isOffline[is ? 'add' : 'delete'](page);
      await page.context().setOffline(is);
    };
    let das = 50;
    const set = (page: Page) => setDas(page, das++);
    /** Does `harm` the moment that a request with a change in it is on its way. */
    const inMidSync = (harm: (page: Page) => Promise<unknown>) => async (page: Page) => {
      await setOffline(page, false);
      const [reached] = await Promise.all([
        playZen(page).finally(() => set(page).then(() => setHidden(page, true))),
        page.waitForRequest((request) => Boolean(request.postData()?.includes('"value"'))),
      ]);
      await setHidden(page, false);
      await harm(page);
      return reached;
    };
    const actions = {
      play: playZen,
      set,
      offline: (page: Page) => setOffline(page, !isOffline.has(page)),
      sync: syncNow,
      killPage: inMidSync(async (page) => page.reload().then(() => undefined)),
      killServer: inMidSync(async () => {
        await server.stop('SIGKILL');
        server = await start(new URL(server.url).port);
      }),
    };
    const names = ['play', 'set', 'offline', 'sync', 'play', 'sync', 'killPage', 'killServer'];
    const [taken, reached] = [new Set(), [0]];
    for (let step = 0; step < STEPS; step++) {
      const [page, name] = [pages[draw(random, 3)], names[draw(random, names.length)]];
      taken.add(name);
      reached.push((await test.step(name, () => actions[name](page))) ?? 0);
    }
    expect(taken).toEqual(new Set(names));

    for (const page of pages) await setOffline(page, false);
    for (const page of [...pages, ...pages]) await syncNow(page);
    // What the device a year behind sets now comes after all that the one a year ahead has set.
    await setDas(pages[1], 200);
    for (const page of pages.slice(1)) await syncNow(page);
    await setDas(pages[2], 201);
    for (const page of pages.toReversed()) await syncNow(page).then(() => expectSynced(page));

    const [first, ...others] = await Promise.all(pages.map(changesOf));
    expect(others).toEqual([first, first]);
    expect(first).toContainEqual(
      expect.objectContaining({ key: 'setting:handling.lines.das', value: 201 }),
    );
    const saves = first.filter(({ key, value }) => key.startsWith('save:') && value);
    expect(saves.length).toBeGreaterThan(1);
    expect(saves.map(({ value }) => value.game.players[0].pieces)).toContain(Math.max(...reached));
  } finally {
    await Promise.all([server.stop(), ...browsers.map((browser) => browser.close())]);
    rmSync(data, { recursive: true, force: true });
  }
});
