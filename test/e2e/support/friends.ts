import type { Page } from '@playwright/test';
import { expect, test as base } from './fixtures.ts';
import { goTo } from './go-to.ts';
import { button, expectStatus } from './play.ts';

const DESKTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

/** The site has a relay, and `device` gives a desktop browser that shares nothing with the others. */
export const test = base.extend<{ device: () => Promise<Page> }>({
  site: async ({ site, errors }, use) => {
    errors.allow(/WebSocket connection to/);
    await site.startRelay();
    await use(site);
  },

  device: async ({ browser, baseURL, errors }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext({ ...DESKTOP, baseURL });
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Opens a room, and gives its links. */
export async function openRoom(page: Page) {
  await goTo(page, '#/friend');
  const invitation = await page.getByLabel('Invitation link').inputValue();
  return { invitation, watchLink: await page.getByLabel('Watch link').inputValue() };
}

export const expectText = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).first()).toBeVisible();

export async function expectPlaying(...pages: Page[]): Promise<void> {
  for (const page of pages) await expectStatus(page, 'playing');
}

/** Has both players in a match of one round, and gives the room's links. */
export async function startMatch(host: Page, guest: Page) {
  const links = await openRoom(host);
  await host.getByLabel('Rounds to win').selectOption({ label: '1' });
  await goTo(guest, links.invitation);
  for (const page of [guest, host]) await button(page, 'Ready').click();
  await expectPlaying(host, guest);
  return links;
}

export { expect };
