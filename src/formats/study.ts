import type { Block } from '../engine/field.ts';
import type { Goal } from '../engine/goal.ts';
import type { Board, GameName } from '../engine/setup.ts';

export interface Page {
  board: Board;
  /** A piece shown where it is about to lock, or nothing. It is not in the board's rows or queue. */
  piece: Block[];
  comment: string;
}

/** What the lab works on: one board, or the pages of a link. */
export interface Study {
  game: GameName;
  /** At least one. */
  pages: Page[];
  goal: Goal | null;
}

export const studyOf = (game: GameName, board: Board, goal: Goal | null = null): Study => ({
  game,
  pages: [{ board, piece: [], comment: '' }],
  goal,
});
