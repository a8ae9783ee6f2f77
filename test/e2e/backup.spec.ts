import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { board, stats } from './support/surface.ts';

const fixture = (name: string) =>
  readFile(new URL(`../fixtures/v1/${name}`, import.meta.url), 'utf8');
const section = (page: Page) => page.locator('backup-section');
const sheet = (page: Page) => section(page).locator('modal-sheet');
const row = (page: Page, name: string) => sheet(page).getByRole('row', { name }).getByRole('cell');

async function choose(page: Page, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await section(page).getByRole('button', { name: 'Import' }).click();
  await (await chooser).setFiles({ name: 'renamed.txt', mimeType: 'text/plain', buffer });
}

async function drop(page: Page, text: string): Promise<void> {
  await section(page).waitFor();
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], 'dropped'));
    return transfer;
  }, text);
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

async function confirm(page: Page): Promise<void> {
  await sheet(page).getByRole('button', { name: 'Import' }).click();
  await expect(section(page).getByRole('status')).toHaveText('The backup was imported.');
}

test('a backup is previewed, imported, exported and resumed on another device', async ({
  page,
  launch,
}) => {
  await goTo(page, '#/settings');
  await drop(page, await fixture('backup.json'));
  await expect(row(page, 'Records')).toHaveText(['2', '0']);
  await expect(sheet(page).getByRole('checkbox')).toBeChecked();
  await sheet(page)
    .getByRole('dialog')
    .evaluate((dialog) => dialog.getAnimations().at(0)?.finish());
  const scope = { fromShadowDom: ['ochimono-app', 'settings-screen', 'backup-section'] };
  expect((await new AxeBuilder({ page }).include(scope).analyze()).violations).toEqual([]);
  await confirm(page);
  const download = page.waitForEvent('download');
  await section(page).getByRole('button', { name: 'Export' }).click();
  expect((await download).suggestedFilename()).toMatch(/^ochimono-backup-[\d-]{10}\.json$/);
  const text = await readFile(await (await download).path(), 'utf8');
  const mailed = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

  const other = await launch();
  await goTo(other, '#/settings');
  await choose(other, mailed);
  await sheet(other).getByRole('button', { name: 'Cancel' }).click();
  await choose(other, mailed);
  await expect(row(other, 'Games in progress')).toHaveText(['2', '0']);
  await confirm(other);
  await expect(section(other).getByRole('button', { name: 'Import' })).toBeFocused();
  await choose(other, mailed);
  await expect(row(other, 'Games in progress')).toHaveText(['0', '2']);
  await expect(sheet(other).getByRole('button', { name: 'Import' })).toBeDisabled();

  await goTo(other, '#/play/lines/marathon');
  await expect(board(other)).toHaveAttribute('status', 'paused');
  const { score, pieces } = JSON.parse(await fixture('results.json')).saves['lines/marathon'].saved;
  expect(await stats(other)).toMatchObject({ score, pieces });
});

test('a wrong file is refused with its cause, and a replay goes to the viewer', async ({
  page,
}) => {
  await goTo(page, '#/settings');
  const backup = await fixture('backup.json');
  for (const [text, cause] of [
    [backup.slice(0, 900), 'cut short'],
    ['', 'not a kind of data'],
    [backup.replace('"version": 1', '"version": 99'), 'newer version'],
  ]) {
    await drop(page, text);
    await expect(section(page).getByRole('alert')).toContainText(cause);
  }
  await drop(page, await fixture('replay-file.json'));
  await expect(page.locator('replay-viewer game-board')).toBeVisible();
});
