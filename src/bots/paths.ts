import type { Action } from '../engine/action.ts';
import type { ChainsPlayer } from '../engine/chains/player.ts';
import type { Game } from '../engine/game.ts';
import type { LinesPlayer } from '../engine/lines/player.ts';
import { rulesAt } from '../engine/seat.ts';
import type { Placement } from './bot.ts';
import { findChainsPath } from './chains/path.ts';
import { findLinesPath } from './lines/path.ts';

/** The fewest actions from the piece's live position, ending in `drop`. Null if out of reach. */
export function findPath(game: Game, seat: number, placement: Placement): Action[] | null {
  const player = game.players[seat];
  const rules = rulesAt(game, seat);
  return rules.game === 'lines'
    ? findLinesPath(player as LinesPlayer, placement, rules)
    : findChainsPath(player as ChainsPlayer, placement, rules);
}
