import { act, canAct, isOver, ONLY_SEAT, tick, type Game } from '../engine/game.ts';
import type { Placement } from './bot.ts';
import { findPath } from './paths.ts';

/** A copy of a solo game after the placement and all that it sets off. Null if it is out of reach. */
export function gameAfter(before: Game, placement: Placement): Game | null {
  const game = structuredClone(before);
  const path = canAct(game, ONLY_SEAT) && findPath(game, ONLY_SEAT, placement);
  if (!path) return null;
  for (const action of path) act(game, ONLY_SEAT, action);
  return atRest(game);
}

/** Plays a solo game on, in place, until there is a piece to move or the game is over. */
export function atRest(game: Game): Game {
  while (!isOver(game) && !canAct(game, ONLY_SEAT)) tick(game);
  return game;
}
