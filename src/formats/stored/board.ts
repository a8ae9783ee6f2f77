import * as v from 'valibot';
import { EMPTY } from '../../engine/field.ts';
import { GOAL_KINDS, GOAL_SUBJECTS, type Goal } from '../../engine/goal.ts';
import { isInRange } from '../../engine/range.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { CountSchema, exactly, known } from './schema.ts';

const isSpelt = (text: string, length: number, letters: string) =>
  text.length === length && [...text].every((letter) => letters.includes(letter));

export const areRows = (game: GameName, rows: readonly string[], width: number): boolean =>
  rows.every((row) => isSpelt(row, width, SPECS[game].cellKinds + EMPTY));

export const arePieces = (game: GameName, pieces: readonly string[]): boolean =>
  pieces.every((piece) => isSpelt(piece, SPECS[game].lettersPerPiece, SPECS[game].pieceKinds));

export function isSoundBoard(game: GameName, board: Board): boolean {
  const { widths, heights, rowsAbove } = SPECS[game];
  return (
    isInRange(board.width, widths) &&
    isInRange(board.height, heights) &&
    board.rows.length <= board.height + rowsAbove &&
    areRows(game, board.rows, board.width) &&
    arePieces(game, board.hold === null ? board.queue : [board.hold, ...board.queue])
  );
}

export const BoardSchema = exactly<Board>({
  width: CountSchema,
  height: CountSchema,
  rows: v.array(v.string()),
  queue: v.array(v.string()),
  hold: v.nullable(v.string()),
});

export const GoalSchema = exactly<Goal>({
  kind: known(GOAL_KINDS),
  of: known(GOAL_SUBJECTS),
  n: CountSchema,
  orMore: v.boolean(),
});
