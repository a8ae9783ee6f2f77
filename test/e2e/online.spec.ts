import { expectAccessible } from './support/ending.ts';
import {
  expect,
  expectPlaying,
  expectText,
  openRoom,
  startMatch,
  test,
} from './support/friends.ts';
import { goTo } from './support/go-to.ts';
import { button, expectStatus, pieces, press } from './support/play.ts';
import { boardStatus, everyBoard, position } from './support/surface.ts';

const link = (page, name) => page.getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name });
/** Each well without its falling piece, or the empty rows above its stack. */
const settled = async (page) =>
  (await everyBoard(page)).map((text) => text.replace(/[a-z]/g, '.').replace(/^(\.+\n)+/, ''));

/** Either screen may be the one that is behind, so each try reads both again. */
async function expectSameWells(read, page, other, { swapped = false } = {}) {
  await expect(async () => {
    const wells = await read(other);
    expect(await read(page)).toEqual(swapped ? wells.toReversed() : wells);
  }).toPass({ timeout: 10_000 });
}

async function dropUntilOver(page) {
  await expect(async () => {
    await press(page, 'Space');
    expect(await boardStatus(page)).toBe('over');
  }).toPass({ intervals: [40], timeout: 30_000 });
}

test('two browsers play to the end by touch and by keys, across a reload and a restart of the relay, with a third watching', async ({
  page: host,
  finger,
  device,
  site,
}) => {
  test.slow();
  const [guest, watcher] = [await device(), await device()];
  await host.goto('');
  await link(host, 'A friend').tap();
  const watchLink = await host.getByLabel('Watch link').inputValue();
  await goTo(guest, await host.getByLabel('Invitation link').inputValue());
  await guest.getByLabel('Your name').fill('<b>Guest</b>');
  await expectText(host, '<b>Guest</b>');
  await expectText(host, /^\d+ ms$/);

  await button(guest, 'Ready').click();
  await expectText(host, 'Your friend is ready');
  await host.getByLabel('Rounds to win').selectOption({ label: '1' });
  await expect(button(guest, 'Ready')).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(host);
  await button(guest, 'Ready').click();
  await button(host, 'Ready').tap();
  await expectPlaying(host, guest);

  const middle = { x: 150, y: 350 };
  await finger.drag(middle, { x: -90 });
  await finger.flick(middle, { y: 200 });
  await press(guest, 'ArrowRight', 'Space');
  await expect.poll(() => Promise.all([pieces(host), pieces(guest)])).toEqual([1, 1]);
  await expectSameWells(settled, host, guest, { swapped: true });

  const wells = await settled(guest);
  await guest.reload();
  await expectPlaying(guest, host);
  await expect.poll(() => settled(guest)).toEqual(wells);

  await site.stopRelay();
  for (const page of [host, guest]) await expectText(page, 'Reconnecting to the relay');
  await site.startRelay();
  await goTo(watcher, watchLink);
  await expectPlaying(host, guest);
  await finger.flick(middle, { y: 200 });
  await dropUntilOver(guest);

  await expect(heading(host, 'You win')).toBeVisible();
  await expect(heading(guest, 'You lose')).toBeVisible();
  await expect(heading(watcher, 'Player 1 wins')).toBeVisible();
  expect(await pieces(host)).toBeGreaterThanOrEqual(2);
  await expectSameWells(everyBoard, watcher, host);
  await expectSameWells(everyBoard, guest, host, { swapped: true });
  await expectText(guest, 'Matches won: 0 – 1');
  await expectText(guest, '1 watching');
  await expectAccessible(host);

  await link(guest, 'Review').click();
  await expect(guest).toHaveURL(/#\/review\//);
  await guest.goBack();
  await button(guest, 'Rematch').click();
  await button(host, 'Rematch').tap();
  await expectPlaying(host, guest, watcher);
  await dropUntilOver(host);
  await expectText(watcher, 'Matches won: 1 – 1');
  await expect(watcher.locator('seats-announcer p')).toContainText('<b>Guest</b> wins');
});

test('a match waits for a player who has gone home, and is lost by leaving it', async ({
  page: host,
  device,
}) => {
  const guest = await device();
  const { invitation } = await startMatch(host, guest);
  await press(guest, 'Space');
  await guest.goBack();
  await expectText(host, 'Your friend has paused');
  const left = await position(guest);
  await link(guest, 'Home').click();
  await expectText(host, 'Your friend is away from the screen');
  await link(guest, 'Rejoin').click();
  await expectStatus(guest, 'ready');
  expect(await position(guest)).toEqual(left);

  await button(host, 'Pause').tap();
  await button(host, 'Leave').tap();
  await host.locator('modal-sheet').getByRole('button', { name: 'Leave' }).tap();
  await expect(heading(guest, 'You win')).toBeVisible();
  await expectText(guest, 'Your friend left the match.');
  await link(guest, 'Home').click();
  await expect(link(guest, 'You')).toBeVisible();
  await expect(link(guest, 'Rejoin')).toBeHidden();
  await goTo(guest, invitation);
  await expectText(guest, 'This room has closed.');
  await button(guest, 'Open a new room').click();
  await expect(guest.getByLabel('Invitation link')).not.toHaveValue(invitation);
});

test('one press of Back leaves the lobby after a match', async ({ page: host, device }) => {
  const guest = await device();
  await guest.goto('');
  await startMatch(host, guest);
  await dropUntilOver(guest);
  await button(guest, 'Room').click();
  await expect(button(guest, 'Ready')).toBeVisible();
  await guest.goBack();
  await expect(link(guest, 'Rejoin')).toBeVisible();
});

test('a second tab takes a seat over only when asked to, and a third player may watch', async ({
  page: host,
  context,
  device,
}) => {
  const [guest, third] = [await device(), await device()];
  const { invitation } = await startMatch(host, guest);
  await press(host, 'Space');
  const tab = await context.newPage();
  await goTo(tab, invitation);
  await button(tab, 'Back to your room').click();
  await button(tab, 'Take over here').click();
  await expectText(host, 'open in another tab');
  await expectPlaying(tab, guest);
  expect(await pieces(tab)).toBe(1);

  await goTo(third, invitation);
  await expectText(third, 'already has its two players');
  await button(third, 'Watch').click();
  await expectSameWells(settled, third, tab);
  await link(third, 'Home').click();
  await expect(link(third, 'You')).toBeVisible();
  await expect(link(third, 'Rejoin')).toBeHidden();
});

test('a link that leads to no room says why', async ({ page, device }) => {
  const { invitation } = await openRoom(page);
  const address = page.url();
  const guest = await device();
  const LINKS = [
    [invitation.slice(0, -9), 'cut short'],
    [invitation.replace('join/1.', 'join/2.'), 'different versions'],
    [address, 'only in the browser that opened it'],
  ];
  for (const [each, text] of LINKS) {
    await goTo(guest, each);
    await expectText(guest, text);
  }
  await expectAccessible(guest);
  await link(page, 'Home').click();
  await goTo(guest, `${invitation}).`);
  await expectText(guest, 'Nobody is in this room');
  await link(page, 'Rejoin').click();
  await expect(button(guest, 'Ready')).toBeVisible();
});

test('a static host takes the address of a relay, and a guest is asked before it is contacted', async ({
  page,
  device,
  site,
}) => {
  await site.stopRelay();
  await goTo(page, '#/friend');
  await expectText(page, 'this site has none');
  await page.getByLabel('Relay address').fill('ws://name:secret@localhost');
  await button(page, 'Use').click();
  await expectText(page, 'is not a relay’s address');
  // The same server, under a name that is not the site's.
  const relay = `${site.url().replace('127.0.0.1', 'localhost')}mqtt`;
  await page.getByLabel('Relay address').fill(` ${relay} `);
  await button(page, 'Use').click();
  await expectText(page, `The relay at ${new URL(relay).host} cannot be reached`);
  await site.startRelay();

  const guest = await device();
  const sockets = [];
  guest.on('websocket', (socket) => sockets.push(socket.url()));
  await goTo(guest, await page.getByLabel('Invitation link').inputValue());
  await expectText(guest, `the relay at ${new URL(relay).host}, which is not this site’s own`);
  expect(sockets).toEqual([]);
  await button(guest, 'Connect').click();
  await expect(button(guest, 'Ready')).toBeVisible();
  expect(sockets).toEqual([relay.replace('http', 'ws')]);
});

test('a relay client that has gone from the host offers the update', async ({ page, errors }) => {
  errors.allow(/404/);

  await page.route('**/assets/mqtt-*', (route) => route.fulfill({ status: 404 }));
  await goTo(page, '#/friend');
  await expectText(page, 'There is a newer version');
  await page.unrouteAll();
  await button(page, 'Update').click();
  await expect(page.getByLabel('Invitation link')).toBeVisible();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, it says so and offers side by side', async ({ page, site, errors }) => {
    errors.allow(/ERR_|Failed to fetch/);
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.requests.filter((path) => /mqtt|relay\.json/.test(path))).toEqual([]);
    await site.stop();
    await link(page, 'A friend').click();
    await expectText(page, 'needs a connection');
    await link(page, 'Play side by side instead').click();
    await expect(heading(page, 'Side by side')).toBeVisible();
  });
});

test('a friend who gave no name has a label that fits', async ({ page, device }) => {
  await startMatch(page, await device());
  const label = page.locator('.name.rival span');
  await expect(label).toHaveText('Friend');
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [820, 1180],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => label.evaluate((span) => span.scrollWidth - span.clientWidth), `at ${width}`)
      .toBe(0);
  }
});
