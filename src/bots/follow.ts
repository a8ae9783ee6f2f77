import { act, canAct, tick, type Game } from '../engine/game.ts';
import type { Placement } from './bot.ts';
import { FIND_PATH } from './paths.ts';

/** A copy of a solo game after the placement and all that it sets off. Null if it is out of reach. */
export function gameAfter(before: Game, placement: Placement): Game | null {
  const game = structuredClone(before);
  const [player] = game.players;
  const path = canAct(game, 0) && FIND_PATH[player.game](player, placement);
  if (!path) return null;
  for (const action of path) act(game, 0, action);
  return atRest(game);
}

/** Plays on, in place, until there is a piece to move or the game is over. */
export function atRest(game: Game): Game {
  while (!game.outcome && !canAct(game, 0)) tick(game);
  return game;
}
