import type { Page } from '@playwright/test';

/**
 * Goes to an address of the app. The last screen stays until the next is ready, and may have a
 * board or a button of the same name, so this waits for it to leave.
 */
export async function goTo(page: Page, address: string): Promise<void> {
  const screens = page.locator('ochimono-app main > :not(slot)');
  const [last] = page.url().endsWith('blank') ? [] : await screens.elementHandles();
  const isOther = last && new URL(address, page.url()).href !== page.url();
  const isSamePage = (await page.goto(address)) === null;
  if (isOther && isSamePage) await page.waitForFunction((screen) => !screen.isConnected, last);
}
