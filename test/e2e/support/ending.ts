import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { board, boardStatus, stats } from './surface.ts';

/** Opens a game and hard drops by key until it is lost. Gives its score once the result shows. */
export async function loseToResult(page: Page, address?: string): Promise<number> {
  if (address) await page.goto(address);
  await expect(board(page)).not.toHaveAttribute('status', 'over');
  // Should a busy machine stall and so pause the game, the same key presses Resume.
  while ((await boardStatus(page)) !== 'over') await page.keyboard.press('Space', { delay: 20 });
  await expect(page.locator('game-result h2')).toHaveText('Game over');
  return (await stats(page)).score;
}

export async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
