import { expect, type Page } from '@playwright/test';
import { goTo } from './go-to.ts';
import { button } from './play.ts';

/** The browser logs each request that is refused or cut off. For `errors.allow`. */
export const FAILED_REQUESTS = /Failed to load resource.*\/(api\/(sync|me)|relay\.json)$/;

export const statusLine = (page: Page) => page.locator('sync-screen .status');

export const expectSynced = (page: Page) => expect(statusLine(page)).toHaveText(/^Last synced/);

/** Presses "Add a device", and gives the link and the short code. */
export async function offerFrom(page: Page) {
  await goTo(page, '#/sync');
  await button(page, 'Add a device').click();
  const link = await page.getByLabel('Pairing link').inputValue();
  return { link, code: await page.getByLabel('Short code').inputValue() };
}

/** Leaves both on the Sync page, with all that either had. */
export async function pairByLink(page: Page, added: Page): Promise<void> {
  const { link } = await offerFrom(page);
  await expectSynced(page);
  await goTo(added, link);
  await button(added, 'Pair').click();
  await expectSynced(added);
  await syncNow(page);
}

/** Types a short code, a recovery code or a link under "I have a code". */
export async function enterCode(page: Page, code: string): Promise<void> {
  const field = page.getByLabel('Code or link');
  if (!(await field.isVisible())) {
    await goTo(page, '#/sync');
    await button(page, 'I have a code').click();
  }
  await field.fill(code);
  await field.press('Enter');
}

/** Goes to the Sync page, and waits for a whole run that starts now. It may end well or not. */
export async function syncNow(page: Page): Promise<void> {
  await goTo(page, '#/sync');
  const now = button(page, 'Sync now');
  await now.click();
  await expect(now.and(page.locator('[aria-disabled=true]'))).toBeHidden();
}

/** As when the player changes apps, and comes back. A headless page is otherwise always in view. */
export const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, isHidden);
