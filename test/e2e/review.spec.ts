import type { Page } from '@playwright/test';
import { makeReplayData } from '../../src/formats/links/shared-replay.ts';
import { labelled, play, record } from '../unit/play.ts';
import { expectAccessible, loseToResult } from './support/ending.ts';
import { expect, test } from './support/fixtures.ts';
import { boardText } from './support/surface.ts';

test.use({ reducedMotion: 'reduce' });

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function openReview(page: Page, name: string, script: string, choices?: object) {
  const recording = record(name, choices);
  play(recording, script);
  await page.goto(`#/review?data=${await makeReplayData(labelled(name, recording))}`);
}

test('a lost game is reviewed from its result, and leads back to its replay', async ({ page }) => {
  await loseToResult(page, '#/play/lines/marathon?seed=1');
  await link(page, 'Review').click();
  await expect(page.getByRole('article').nth(2)).toBeVisible();
  await expect(page.getByRole('img', { name: /^Stack height/ })).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Watch the replay').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
});

test('a mistake is explained, and can be tried again from the same position', async ({ page }) => {
  const rows = 'XXXXXXXXX.\n'.repeat(4).trim();
  await openReview(page, 'lines/zen', 'right*4 drop', { rows, queue: 'O L J S Z I' });
  await expect(page.getByRole('heading', { name: 'Move 1 Blocked the well' })).toBeVisible();
  await expect(page.getByText('too short')).toBeVisible();
  await link(page, 'Try it from here').click();
  await expect.poll(() => boardText(page)).toMatch(/oo[^]*oo/);
  expect((await boardText(page)).slice(-rows.length)).toBe(rows);
});

test('a review shows its progress, and leaving stops it', async ({ page }) => {
  await openReview(page, 'chains/zen', 'best*100');
  const bar = page.getByRole('progressbar', { name: /going through/ });
  await expect
    .poll(() => bar.evaluate(({ value }: HTMLProgressElement) => value))
    .toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await link(page, 'Back').click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a game whose rules the bot does not play says so', async ({ page }) => {
  await openReview(page, 'lines/classic', '60');
  await expect(page.locator('game-review').getByRole('alert')).toContainText('cannot be reviewed');
  await expect(link(page, 'Watch the replay')).toBeVisible();
});
