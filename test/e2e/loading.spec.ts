import { expect, test } from './support/fixtures.ts';
import { beginGame, button, expectStatus, pieces, press, stopClock } from './support/play.ts';

const MENUS = '**/menus-*.js';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => stopClock(page));

test('a first game plays before the menus and sound have come', async ({ page }) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(MENUS, (route) => arrived.then(() => route.continue()));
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
  await page.route(MENUS, (route) => route.abort());
  await beginGame(page, 'lines/marathon');
  await press(page, 'Space', 'Escape');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute(MENUS);
  await button(page, 'Reload').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await pieces(page)).toBe(1);
});
