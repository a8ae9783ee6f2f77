import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { beginGame, button, expectStatus, pieces, press, skip, stopClock } from './support/play.ts';

const APP = '**/index-*.js';
const MENUS = '**/menus-*.js';

test.use({ serviceWorkers: 'block' });

/** Keeps these files from arriving until the function that it returns is called. */
async function holdBack(page: Page, files: string) {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(files, (route) => arrived.then(() => route.continue()));
  return arrive;
}

test('a first game plays before the menus and sound have come', async ({ page }) => {
  await stopClock(page);
  const arrive = await holdBack(page, MENUS);
  await beginGame(page, 'lines/marathon');
  await press(page, 'Space', 'Escape');
  expect(await pieces(page)).toBe(1);
  await expectStatus(page, 'paused');
  await expect(button(page, 'Resume')).toBeHidden();
  arrive();
  await expect(button(page, 'Resume')).toBeFocused();
});

test('if the menus never come, a pause says so and a reload resumes', async ({ page, errors }) => {
  errors.allow(/ERR_FAILED/);
  await stopClock(page);
  await page.route(MENUS, (route) => route.abort());
  await beginGame(page, 'lines/marathon');
  await press(page, 'Space', 'Escape');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute(MENUS);
  await button(page, 'Reload').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await pieces(page)).toBe(1);
});

test.describe('before the app has come', () => {
  const linksOf = (page: Page) =>
    page.getByRole('link').evaluateAll((links: HTMLElement[]) =>
      links.map((link) => ({
        text: link.innerText.replace(/\s+/g, ' ').trim(),
        address: link.getAttribute('href'),
        box: Object.values(link.getBoundingClientRect().toJSON()) as number[],
      })),
    );

  for (const [width, height] of [
    [390, 844],
    [320, 568],
  ]) {
    test(`home's links stand where they will stay, at ${width}x${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const arrive = await holdBack(page, APP);
      await page.goto('', { waitUntil: 'commit' });
      await page.getByRole('link', { name: 'Marathon' }).waitFor();
      const early = await linksOf(page);
      arrive();
      await button(page, 'Paste').waitFor();
      const real = (await linksOf(page)).filter(({ address }) => !address?.includes('board='));
      expect(early).toEqual(
        real.map((link) => ({ ...link, box: link.box.map((side) => expect.closeTo(side, -0.5)) })),
      );
    });
  }

  test('a tap on a game starts it as soon as it can', async ({ page }) => {
    const arrive = await holdBack(page, APP);
    await page.goto('', { waitUntil: 'commit' });
    await page.getByRole('link', { name: 'Endless' }).tap({ noWaitAfter: true });
    await expect(page.getByRole('link')).toHaveCount(0);
    arrive();
    await expectStatus(page, 'playing');
    await expect(page).toHaveTitle(/Chains · Endless/);
  });

  test('a link to elsewhere shows nothing of home', async ({ page }) => {
    await stopClock(page);
    await holdBack(page, APP);
    await page.goto('#/settings', { waitUntil: 'commit' });
    await page.locator('noscript').waitFor({ state: 'attached' });
    await skip(page, 1000);
    await expect(page.locator('ochimono-app')).toHaveText('Ochimono');
  });
});
