import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { goTo } from './go-to.ts';
import { press } from './play.ts';
import { board, boardStatus, stats } from './surface.ts';

/** Opens a game and hard drops by key until it is lost. Gives its score once the result shows. */
export async function loseToResult(page: Page, address?: string): Promise<number> {
  if (address) await goTo(page, address);
  await expect(board(page)).not.toHaveAttribute('status', 'over');
  for (let status; (status = await boardStatus(page)) !== 'over';) {
    // A busy machine may stall, and so pause the game.
    await press(page, status === 'paused' ? 'Enter' : 'Space');
  }
  await expect(page.locator('game-result h2')).toHaveText(
    page.url().includes('#/versus') ? 'You lose' : 'Game over',
  );
  return (await stats(page)).score;
}

export async function expectAccessible(page: Page): Promise<void> {
  // The other mode opens a second page for every check, to reach frames that the app does not have.
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}
