import { emptyBoard } from '../../../engine/board.ts';
import { rowsOf, type Field } from '../../../engine/field.ts';
import type { Random } from '../../../engine/random.ts';
import type { Board, GameName } from '../../../engine/setup.ts';
import type { Placement } from '../../bot.ts';
import type { MatchTask } from './task.ts';

/** An exercise that has yet to be tried in the engine, and given its time. */
export interface Draft extends Omit<MatchTask, 'ticks'> {
  board: Board;
  /** The moves that should solve it. Without them, a way is looked for by digging. */
  plan?: Placement[];
}

/** Null if this try fails. */
export type Drafter = (random: Random) => Draft | null;

export const boardWith = (game: GameName, field: Field, queue: string[] = []): Board => ({
  ...emptyBoard(game),
  rows: rowsOf(field),
  queue,
});

/** The tick at which a rival attacks if its attack is to be there from the start. */
export const AT_ONCE = 1;

/** A later one, which leaves a slow player time for so many moves first. */
export const afterMoves = (moves: number): number => (moves === 0 ? 40 : 130 + 150 * moves);
