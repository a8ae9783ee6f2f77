import { expect, type Page } from '@playwright/test';
import type { Placement } from '../../../src/bots/bot.ts';
import { findPath } from '../../../src/bots/paths.ts';
import { SOLVE_LIMITS } from '../../../src/bots/solve-limits.ts';
import { solve } from '../../../src/bots/solve.ts';
import type { Action } from '../../../src/engine/action.ts';
import { canAct } from '../../../src/engine/game.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { gameOn } from './bot.ts';
import { expectStatus, press } from './play.ts';
import { boardStatus } from './surface.ts';

export const verdict = (page: Page) => page.locator('.verdict');

export const send = (page: Page, actions: Action[]) =>
  press(page, ...actions.map((action) => DEFAULT_SETTINGS.keys[action][0]));

/** Waits for a piece to steer, and gives the game. */
export async function inHand(page: Page) {
  await expectStatus(page, 'playing');
  await expect.poll(async () => canAct(await gameOn(page), 0)).toBe(true);
  return gameOn(page);
}

export async function makeMoves(page: Page, moves: Placement[]): Promise<void> {
  for (const move of moves) await send(page, findPath(await inHand(page), 0, move)!);
}

export const solutionOn = async (page: Page) =>
  solve(await inHand(page), { ...SOLVE_LIMITS, solutions: 1 }).solutions[0];

/** Piles up a Lines puzzle's pieces where they appear. */
export async function dropAll(page: Page): Promise<void> {
  const { queue } = (await inHand(page)).players[0];
  for (let left = queue.length; left >= 0 && (await boardStatus(page)) === 'playing'; left--) {
    await inHand(page);
    await press(page, 'Space');
  }
}
