import { expect, expectText, heading, link, test } from './support/friends.ts';
import { goTo } from './support/go-to.ts';
import { button, expectStatus, openGame, pieces, press } from './support/play.ts';
import { plantSettings, storedUnder } from './support/store.ts';
import { enrolAt, expectUsable, playShortGame, rankUltra } from './support/strangers.ts';

const mark = (page) => page.locator('play-screen .ranked');

test('a ranked game gets its places, counts as the player’s own, and can be raced as a ghost', async ({
  page,
  site,
}) => {
  await plantSettings(page, { shortCountdown: true });
  await Promise.all(['Ben', 'Cho'].map((name) => rankUltra(site, name)));
  // Three players are then enough for a second page.
  await page.route('**/api/rankings/**', (route) =>
    route.continue({ url: route.request().url().replace('limit=20', 'limit=2') }),
  );
  await goTo(page, '#/top');
  await page.getByLabel('Ranking', { exact: true }).selectOption({ label: 'Lines · Ultra' });
  await expectText(page, 'Finish a ranked game to be listed');
  await link(page, 'Play ranked').tap();
  await page.getByLabel('Your name').fill('Aki');
  await button(page, 'Play').tap();
  await playShortGame(page);
  const places = link(page, 'Ranked');
  await expect(places).toHaveText(/#(\d+) all time · #\1 week · #\1 today/);
  await expectUsable(page, 'a ranked result');
  expect(await storedUnder(page, 'record:lines/ultra/')).toMatchObject([{ challenge: false }]);

  await places.tap();
  await button(page, 'Today').tap();
  await expect(page).toHaveURL(/#\/top\/ultra\/today$/);
  await expect(page.getByLabel('Your place')).toContainText(/#\d+/);
  await button(page, 'Show more').tap();
  await expect(page.getByRole('listitem')).toHaveCount(3);
  await expect(button(page, 'Show more')).toBeHidden();
  await expectUsable(page, 'a ranking');
  await button(page, 'Race the ghost: Aki').tap();
  await expect(page.locator('ghost-well game-board')).toBeVisible();
  await page.reload();
  await expect(page.locator('ghost-well game-board')).toBeVisible();
  await expect(mark(page)).toHaveCount(0);
});

test('a pause, a reload or a lost server makes it an ordinary game, which goes on', async ({
  page,
  site,
}) => {
  await plantSettings(page, { shortCountdown: true });
  await openGame(page, 'lines/sprint');
  await expectStatus(page, 'playing');
  await press(page, 'Space');
  await expect.poll(() => pieces(page)).toBe(1);

  // The saved game is not given up without a question.
  await enrolAt(page, '#/ranked/sprint', 'Aki');
  await expectText(page, 'This is your saved game. It is not ranked.');
  expect(await pieces(page)).toBe(1);
  const startRanked = async () => {
    await button(page, 'Start a ranked game').tap();
    await button(page, 'Start over').tap();
    await expectStatus(page, 'playing');
    await expect(mark(page)).toHaveText('Ranked');
  };
  await startRanked();
  await press(page, 'Space', 'Escape');
  await expectText(page, 'Not ranked, since it was paused');
  await page.reload();
  await expect(heading(page, 'Paused')).toBeVisible();
  await expectText(page, 'It is not ranked');
  expect(await pieces(page)).toBe(1);

  await startRanked();
  await site.stopRooms();
  await expect(mark(page)).toHaveText('Not ranked');
  await press(page, 'Space');
  await expect.poll(() => pieces(page)).toBe(1);
  await expectStatus(page, 'playing');
});
