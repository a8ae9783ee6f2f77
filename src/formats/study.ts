import type { Options } from '../catalogue/options.ts';
import { fieldOf } from '../engine/board.ts';
import type { Spin } from '../engine/events.ts';
import { rowsOf, withBlocks, type Block } from '../engine/field.ts';
import type { Goal } from '../engine/goal.ts';
import type { Gauge, Mark } from '../engine/mark.ts';
import type { Board, GameName } from '../engine/setup.ts';

export const MAX_PAGES = 10_000;
export const MAX_COMMENT = 5000;

export const RANDOMISERS = ['bag', 'sequence', 'uniform'] as const;

/** Where the pieces after a board's queue come from. */
export interface Dealer {
  randomiser: (typeof RANDOMISERS)[number];
  seed: number;
  /** The pieces that it has given already. */
  dealt: number;
  /** The length at which it keeps the queue, counting the piece in play. */
  shown: number;
}

/** What a game did between two moves: raised garbage, dealt a new field, or begun a round. */
export const CHANGES = ['garbage', 'newField', 'newRound'] as const;

/** One step of a study: a move, or a board that was drawn. It holds all that it shows. */
export interface Page {
  /** The pages between it and the first. */
  depth: number;
  board: Board;
  /** A piece shown where it is about to lock, or nothing. It is not in the board's rows or queue. */
  piece: Block[];
  comment: string;
  /** Missing on a page from another site's link, which does not record spins. */
  spin?: Spin;
  change?: (typeof CHANGES)[number];
  dealer?: Dealer;
  /** Makes the position after it a puzzle. */
  goal?: Goal;
  /** From a review: its verdict, and its place on the graph. */
  mark?: Mark;
  value?: number;
}

/**
 * A tree of moves. Each page is followed by all that comes of it, the main line first, so `depth`
 * alone gives the shape, and a branch is a run of pages.
 */
export interface Study {
  game: GameName;
  /** Those of the lab's mode that are not as usual. */
  options: Options;
  /** At least one. */
  pages: Page[];
  /** Of a long game, the moves that were played before the first page. */
  movesBefore?: number;
  review?: { gauge: Gauge; accuracy: number };
}

export const studyOf = (
  game: GameName,
  board: Board,
  goal?: Goal | null,
  options: Options = {},
): Study => ({
  game,
  options,
  pages: [{ depth: 0, board, piece: [], comment: '', ...(goal && { goal }) }],
});

/** The page as board text, with its piece in the stack. */
export const mergedRows = (game: GameName, { board, piece }: Page): string[] =>
  rowsOf(withBlocks(fieldOf(game, board), piece));
