import { act, type Game } from '../../engine/game.ts';
import { totalOf } from '../../engine/match/garbage.ts';
import type { Placement } from '../bot.ts';
import { snapshotOf, type Move } from '../moves.ts';
import { findPath } from '../paths.ts';
import { chanceOf } from './chance.ts';
import { LINKS_A_PAIR, nuisanceOf, playToRest, prospectsIn, type Prospects } from './prospects.ts';

/** What a placement does in a match, up to the next piece. Amounts are in the player's own units. */
export interface Consequence {
  attack: number;
  cancelled: number;
  /** The garbage that came into the well. */
  taken: number;
  own: Prospects;
  rival: Prospects;
  /** What the rival could answer with by the time that the attack lands, in the rival's units. */
  answer: number;
  chance: number;
}

/** The seat that this one attacks. */
export const rivalOf = ({ match }: Game, seat: number): number =>
  match?.garbage[seat].target ?? seat;

/** A rival builds on while a chain pops, at the pace that they have kept so far. */
function answerAfter(ticks: number, game: Game, rival: number, prospects: Prospects): number {
  const { pieces, tick } = game.players[rival];
  const pairs = Math.min((ticks * pieces) / Math.max(tick, 1), prospects.room / 2);
  const grown = nuisanceOf(prospects.readyLinks + LINKS_A_PAIR * pairs, game, rival);
  return Math.max(prospects.ready, grown);
}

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
  const lockedAt = player.tick;
  playToRest(game, seat);
  const cancelled = garbage.cancelled - before.cancelled;
  const all = prospectsIn(game);
  const rival = rivalOf(game, seat);
  return {
    attack: player.attack - before.attack,
    cancelled,
    taken: waiting - cancelled - totalOf(garbage.incoming),
    own: all[seat],
    rival: all[rival],
    answer: answerAfter(player.tick - lockedAt, game, rival, all[rival]),
    chance: chanceOf(game, seat, all),
  };
}
