import { devices } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { beginGame, button, expectStatus, pieces, press, skip, stopClock } from './support/play.ts';
import { position } from './support/surface.ts';

test.use({ serviceWorkers: 'allow' });

test('the app is installable, and resumes a game with the server stopped and the browser restarted', async ({
  launch,
  site,
  errors,
}) => {
  let page = await launch();
  await stopClock(page);
  await page.goto('');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const session = await page.context().newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);

  await beginGame(page, 'lines/marathon');
  await press(page, 'Space', 'ArrowLeft', 'Space', 'KeyC', 'Escape');
  const left = await position(page);
  expect(left.stats.score).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();

  // The browser looks again at the manifest's pictures, which are not precached.
  errors.allow(/ERR_CONNECTION_REFUSED .*\/(icons|screenshots)\//);
  await site.stop();
  page = await launch();
  await stopClock(page);
  await page.goto('');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expectStatus(page, 'paused');
  expect(await position(page)).toEqual(left);
  await button(page, 'Resume').click();
  await skip(page, 1520);
  await expectStatus(page, 'playing');
  await press(page, 'Space');
  expect(await pieces(page)).toBe(3);

  // A screen that loads lazily, and was never opened while there was a server.
  await goTo(page, '#/lab/chains?board=RRRR..');
  await expectStatus(page, 'editing');
});

test('the service worker removes this app’s older caches, and no other app’s', async ({
  page,
  site,
  errors,
}) => {
  const [older, others] = [site.url(), site.url().replace('ochimono', 'other')].map(
    (folder) => `workbox-precache-v2-${folder}`,
  );
  errors.allow(/favicon\.ico/);
  await page.goto('icon.svg');
  for (const name of [older, others])
    await page.evaluate(async (name) => void (await caches.open(name)), name);
  await page.goto('');
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([
      others,
      expect.stringMatching(/^ochimono-language:/),
      expect.stringMatching(/^ochimono-/),
    ]);
});

test('offline, the app opens by its file’s name and from a share', async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/ERR_CONNECTION_REFUSED .*\/(icons|screenshots)\//);
  await page.goto('');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.stop();
  for (const address of ['index.html#/lab/lines', '?text=RRG...']) {
    await goTo(page, address);
    await expectStatus(page, 'editing');
  }
});

test('Install shows the browser’s own prompt once, and instructions after that', async ({
  page,
}) => {
  await page.goto('');
  const offer = await page.evaluateHandle(() => {
    const offer = { prompts: 0 };
    const prompt = async () => offer.prompts++;
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    return offer;
  });
  await button(page, 'Install').tap();
  expect(await offer.jsonValue()).toEqual({ prompts: 1 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Install').tap();
  await expect(page.getByText('Open the browser’s menu')).toBeVisible();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 14'].userAgent });

  test('Install gives instructions, and is gone once the app is installed', async ({ page }) => {
    await page.goto('');
    await button(page, 'Install').tap();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByText('keeps its own saves')).toBeVisible();

    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.reload();
    await expect(page.getByRole('link', { name: 'Marathon' })).toBeVisible();
    await expect(button(page, 'Install')).toBeHidden();
  });
});

test('the page has a preview for links, and the manifest’s shortcuts lead to screens', async ({
  page,
  request,
}) => {
  await goTo(page, '#/');
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Ochimono');
  const picture = await request.get(
    await page.locator('meta[property="og:image"]').getAttribute('content'),
  );
  expect(picture.headers()['content-type']).toBe('image/png');
  const { shortcuts } = await (await request.get('manifest.webmanifest')).json();
  const titles = ['Today’s set', 'Lines · Marathon', 'Chains · Endless', 'Train'];
  expect(shortcuts).toHaveLength(titles.length);
  for (const [at, { url }] of shortcuts.entries()) {
    await page.goto(url);
    await expect(page).toHaveTitle(`${titles[at]} – Ochimono`);
  }
});
