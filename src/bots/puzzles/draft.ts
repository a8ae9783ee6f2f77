import { emptyBoard } from '../../engine/board.ts';
import { rowsOf, type Field } from '../../engine/field.ts';
import { startGame } from '../../engine/game.ts';
import type { Goal, GoalKind } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import type { Placement } from '../bot.ts';
import { solve, type Solved } from '../solve.ts';

/** A position that may make a puzzle. */
export interface Draft {
  field: Field;
  queue: string[];
  goal: Goal;
}

/** A draft that the solver has shown to be a good puzzle, with what it found. */
export interface VerifiedDraft extends Draft {
  solutions: Placement[][];
  fields: number;
  /** In Lines, how far the plainest solution is from tidy play: see `surpriseOf`. */
  surprise?: number;
}

const MOST_SOLUTIONS = 4;

export const atLeast = (kind: GoalKind, n: number): Goal => ({ kind, of: 'all', n, orMore: true });

export const exactly = (kind: GoalKind, n: number): Goal => ({ kind, of: 'all', n, orMore: false });

export const boardOfDraft = (game: GameName, { field, queue }: Draft): Board => ({
  ...emptyBoard(game),
  rows: rowsOf(field),
  queue,
});

/** Solves a draft without hold, and stops as soon as it has too many solutions. */
export function solveDraft(game: GameName, draft: Draft, fields: number): Solved {
  const overrides = {
    randomiser: 'none',
    falls: false,
    ...(game === 'lines' && { hold: false }),
  } as const;
  const seat = { game, preset: 'standard', overrides, board: boardOfDraft(game, draft) };
  const puzzle = startGame({ seed: 0, end: { kind: 'goal', goal: draft.goal }, seats: [seat] });
  return solve(puzzle, { solutions: MOST_SOLUTIONS + 1, fields });
}

/** Null unless the search shows that it has few solutions, and that each takes the whole queue. */
export function verifyDraft(
  game: GameName,
  draft: Draft,
  mostFields: number,
): VerifiedDraft | null {
  const { solutions, isExhaustive, fields } = solveDraft(game, draft, mostFields);

  const isGood =
    isExhaustive &&
    solutions.length <= MOST_SOLUTIONS &&
    solutions.at(0)?.length === draft.queue.length;
  return isGood ? { ...draft, solutions, fields } : null;
}
