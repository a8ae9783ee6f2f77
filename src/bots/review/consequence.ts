import { act, type Game } from '../../engine/game.ts';
import { totalOf } from '../../engine/match/garbage.ts';
import type { Placement } from '../bot.ts';
import { snapshotOf, type Move } from '../moves.ts';
import { findPath } from '../paths.ts';
import { chanceOf } from './chance.ts';
import { playToRest, prospectsIn, type Prospects } from './prospects.ts';

/** What a placement does in a match, up to the next piece. Amounts are in the player's own units. */
export interface Consequence {
  attack: number;
  cancelled: number;
  /** The garbage that came into the well. */
  taken: number;
  own: Prospects;
  rival: Prospects;
  chance: number;
}

/** The seat that this one attacks. */
export const rivalOf = ({ match }: Game, seat: number): number =>
  match?.garbage[seat].target ?? seat;

/** Another placement of a move's piece, locked when the move's own was. Null if it is out of reach. */
export function consequenceOf(move: Move, seat: number, placement: Placement): Consequence | null {
  const game = snapshotOf(move.game);
  const path = findPath(game, seat, placement);
  if (!path || !game.match) return null;
  const player = game.players[seat];
  const garbage = game.match.garbage[seat];
  const before = { ...garbage, attack: player.attack };
  const waiting = totalOf(garbage.incoming);
  player.tick += move.ticks;
  for (const action of path) act(game, seat, action);
  playToRest(game, seat);
  const cancelled = garbage.cancelled - before.cancelled;
  const all = prospectsIn(game);
  return {
    attack: player.attack - before.attack,
    cancelled,
    taken: waiting - cancelled - totalOf(garbage.incoming),
    own: all[seat],
    rival: all[rivalOf(game, seat)],
    chance: chanceOf(game, seat, all),
  };
}
