import type { Page } from '@playwright/test';
import type { Budget } from '../../../src/bots/bot.ts';
import { findPath } from '../../../src/bots/paths.ts';
import { situationOf } from '../../../src/bots/situation.ts';
import { think } from '../../../src/bots/think.ts';
import { canAct, type Game } from '../../../src/engine/game.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { board } from './surface.ts';

/** A copy of the game on the page. */
export const gameOn = (page: Page): Promise<Game> =>
  board(page).evaluate((element) => Reflect.get(element, 'engine').game);

/** The default keys by which a bot would place the player's piece. None if there is no piece. */
export function keysForBestMove(game: Game, budget: Budget, mayClear = true): string[] {
  if (!canAct(game, 0)) return [];
  for (const { placement, now } of think(situationOf(game, 0), budget)) {
    if (!mayClear && (now.lines || now.links)) continue;
    const route = findPath(game, 0, placement);
    if (route) return route.map((action) => DEFAULT_SETTINGS.keys[action][0]);
  }
  return ['Space'];
}
