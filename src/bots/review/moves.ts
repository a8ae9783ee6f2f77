import { canAct, type Game, type Report } from '../../engine/game.ts';
import { firstMoment, stepsOf, type Replay } from '../../engine/history/replay.ts';
import { boardOf } from '../../engine/position.ts';
import type { Board } from '../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { Placement, Situation } from '../bot.ts';
import { situationOf } from '../situation.ts';

/** With less time left than this, nothing is worth saving up for. */
const CLOSING_TICKS = 15 * TICKS_PER_SECOND;

/** One piece of the reviewed player's, from its appearance to its lock. */
export interface Move {
  /** From 1, counting on through the rounds of a match. */
  number: number;
  situation: Situation;
  board: Board;
  /** Whether any clear now is worth more than a big one later. */
  isHurried: boolean;
  played: Placement;
}

/** Whose moves are reviewed, and whether they were made in a race. */
export interface Reviewed {
  seat: number;
  isRace: boolean;
}

function beginMove(game: Game, { seat, isRace }: Reviewed): Move {
  const { end } = game.setup;
  const { pieces, tick } = game.players[seat];
  return {
    number: pieces + 1,
    situation: situationOf(game, seat),
    board: boardOf(game, seat),
    isHurried: isRace || (end.kind === 'time' && end.ticks - tick < CLOSING_TICKS),
    played: { hold: false, blocks: [], spin: 'none' },
  };
}

/** The game's last `most` moves. A piece that never locked is no move. */
export function lastMoves(replay: Replay, reviewed: Reviewed, most: number): Move[] {
  const moves: Move[] = [];
  const moment = firstMoment(replay.setup);
  const { game } = moment;
  let move: Move | undefined;
  const report: Report = (event, seat) => {
    if (seat !== reviewed.seat || !move) return;
    if (event.type === 'hold') move.played.hold = true;
    if (event.type === 'clear') move.played.spin = event.clear.spin;
    if (event.type === 'lock') move.played.blocks = event.blocks;
  };
  const steps = stepsOf(replay, moment, report);
  do {
    if (move?.played.blocks.length) {
      if (moves.push(move) > most) moves.shift();
      move = undefined;
    }
    move = canAct(game, reviewed.seat) ? (move ?? beginMove(game, reviewed)) : undefined;
  } while (!steps.next().done);
  return moves;
}
