import { expect, test } from './support/fixtures.ts';
import { button, expectStatus, press, skip, stopClock } from './support/play.ts';
import { board, boardStatus, boardText, stats } from './support/surface.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => stopClock(page));

test('the reference chain runs link by link to 14 links, 85,480 points and an empty field', async ({
  page,
}) => {
  await page.goto('#/');
  await page.getByRole('link', { name: 'Lab' }).tap();
  await expectStatus(page, 'editing');
  const rows = new URL(page.url().replace('#', '')).searchParams.get('board');
  expect((await boardText(page)).replaceAll('\n', '/')).toBe(rows);

  await button(page, 'Run').tap();
  const links = new Set<number | undefined>();
  while ((await boardStatus(page)) === 'playing') {
    await skip(page, 400);
    links.add((await stats(page)).chain);
  }
  expect([...links].filter(Boolean)).toHaveLength(14);
  await expectStatus(page, 'over');
  expect(await stats(page)).toMatchObject({ chain: 14, score: 85_480 });
  expect(await boardText(page)).toBe('');
  await expect(page.locator('score-panel')).toContainText('85,480');
});

test('a board waits for Run, falls, and can be reset, all by keyboard', async ({ page }) => {
  await page.goto('#/lab/chains?board=RG..../....../RRR...');
  await expectStatus(page, 'editing');
  await skip(page, 1000);
  expect(await boardText(page)).toBe('RG....\n......\nRRR...');
  await button(page, 'Run').focus();
  await press(page, 'Enter');
  await expect(button(page, 'Pause')).toBeFocused();
  await skip(page, 3000);
  expect([await boardText(page), (await stats(page)).score]).toEqual(['.G....', 40]);
  await press(page, 'Tab', 'Enter');
  await expectStatus(page, 'editing');
  expect(await boardText(page)).toBe('RG....\n......\nRRR...');
});

for (const route of ['chains', 'chains?queue=RG&hold=BB', 'lines?board=XXXXXXXXX.']) {
  test(`#/lab/${route} shows a board or a message`, async ({ page }) => {
    await page.goto(`#/lab/${route}`);
    await expect(board(page).or(page.getByRole('alert'))).toBeVisible();
  });
}
