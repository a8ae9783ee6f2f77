import { boardOf } from '../../engine/board.ts';
import { canAct, type Game, type Report } from '../../engine/game.ts';
import { modeOf } from '../../engine/logic.ts';
import { firstMoment, stepsOf, type Replay } from '../../engine/history/replay.ts';
import type { Board } from '../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { Placement, Situation } from '../bot.ts';
import { situationOf } from '../situation.ts';

/** With less time left than this, nothing is worth saving up for. */
const CLOSING_TICKS = 15 * TICKS_PER_SECOND;

/** One piece of the first player's, from its appearance to its lock. */
export interface Move {
  /** From 1, counting on through the rounds of a match. */
  number: number;
  situation: Situation;
  board: Board;
  /** Whether any clear now is worth more than a big one later. */
  isHurried: boolean;
  played: Placement;
}

function beginMove(game: Game): Move {
  const { ranking, timeLimit = Infinity } = modeOf(game.setup);
  return {
    number: game.players[0].pieces + 1,
    situation: situationOf(game),
    board: boardOf(game),
    isHurried: ranking === 'time' || timeLimit - game.tick < CLOSING_TICKS,
    played: { hold: false, blocks: [], spin: 'none' },
  };
}

/** The game's last `most` moves. A piece that never locked is no move. */
export function lastMoves(replay: Replay, most: number): Move[] {
  const moves: Move[] = [];
  const moment = firstMoment(replay);
  const { game } = moment;
  let move: Move | undefined;
  const report: Report = (event, seat) => {
    if (seat !== 0 || !move) return;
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
    move = canAct(game, 0) ? (move ?? beginMove(game)) : undefined;
  } while (!steps.next().done);
  return moves;
}
