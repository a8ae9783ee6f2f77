import type { Placement } from '../../bots/bot.ts';
import type { Options } from '../../catalogue/options.ts';
import { emptyBoard } from '../../engine/board.ts';
import type { Goal } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { GENERATED } from './generated.ts';
import type { LessonName } from './lesson-words.ts';
import { LESSONS } from './lessons.ts';

export interface Puzzle {
  /** Permanent: saved progress and links rely on it. */
  id: string;
  game: GameName;
  board: Board;
  goal: Goal;
  options?: Options;
  /** The fewest that solve it. */
  moves: number;
  lesson?: LessonName;
  /** Only where the solver would take too long. */
  solution?: Placement[];
}

/** Reads `goal|queue|rows`. A goal is its kind, its `n` with + for "or more", and its subject. */
function puzzleOf(game: GameName, id: string, text: string): Puzzle {
  const [[kind, n, of], queue, rows] = text
    .split('|')
    .map((part) => part.split(' ').filter(Boolean));
  const goal = { kind, of, n: parseInt(n), orMore: n.endsWith('+') } as Goal;
  return { id, game, board: { ...emptyBoard(game), rows, queue }, goal, moves: queue.length };
}

const puzzlesOf = (game: GameName): Puzzle[] => [
  ...LESSONS[game].map(({ text, ...lesson }) => ({
    ...puzzleOf(game, `${game}-${lesson.lesson.replace(/[A-Z]/g, '-$&').toLowerCase()}`, text),
    ...lesson,
  })),
  ...GENERATED[game].map((text, index) => puzzleOf(game, `${game}-${index + 1}`, text)),
];

/** Lessons first, then from one move upward. */
export const PUZZLES: Record<GameName, Puzzle[]> = {
  lines: puzzlesOf('lines'),
  chains: puzzlesOf('chains'),
};

export const puzzleById = (id: string): Puzzle | undefined =>
  Object.values(PUZZLES)
    .flat()
    .find((puzzle) => puzzle.id === id);
