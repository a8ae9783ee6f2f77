import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { goTo } from './go-to.ts';
import { button } from './play.ts';

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

export const preview = (page: Page) => page.locator('backup-section modal-sheet');

export async function chooseFile(page: Page, text: string): Promise<void> {
  await goTo(page, '#/settings');
  const file = { name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function confirmImport(page: Page): Promise<void> {
  await preview(page).getByRole('button', { name: 'Import' }).click();
  await expect(page.locator('backup-section').getByRole('status')).toHaveText(
    'The backup was imported.',
  );
}

export async function importFile(page: Page, text: string): Promise<void> {
  await chooseFile(page, text);
  await confirmImport(page);
}

export async function exportFile(page: Page): Promise<string> {
  await goTo(page, '#/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
