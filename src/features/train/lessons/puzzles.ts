// The lessons and the numbered puzzles. They are the same for everyone, and each is solved or not.
import type { Placement } from '../../../bots/bot.ts';
import { emptyBoard } from '../../../engine/board.ts';
import type { Goal } from '../../../engine/goal.ts';
import type { GameName } from '../../../engine/setup.ts';
import { t } from '../../../words/translate.ts';
import type { Assignment } from '../exercise/assignment.ts';
import { GENERATED } from './generated.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { movesOfSteps } from './target.ts';

export interface Puzzle extends Assignment {
  /** Permanent: saved progress and links rely on it. */
  id: string;
  goal: Goal;
  /** The fewest that solve it. */
  moves: number;
}

/** Reads `goal|queue|rows`. A goal is its kind, its `n` with + for "or more", and its subject. */
function puzzleOf(game: GameName, id: string, text: string): Puzzle {
  const [[kind, n, of], queue, rows] = text
    .split('|')
    .map((part) => part.split(' ').filter(Boolean));
  const goal = { kind, of, n: parseInt(n), orMore: n.endsWith('+') } as Goal;
  return { id, game, board: { ...emptyBoard(game), rows, queue }, goal, moves: queue.length };
}

function puzzleOfLesson(game: GameName, lesson: Lesson): Puzzle {
  const puzzle = puzzleOf(
    game,
    `${game}-${lesson.name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
    lesson.text,
  );
  let solution: Placement[] | undefined;
  return {
    ...puzzle,
    lesson,
    moves: lesson.steps.split(',').length,
    // Playing every lesson through at once would hold up home.
    get solution() {
      return (solution ??= movesOfSteps(puzzle, lesson.steps));
    },
  };
}

const puzzlesOf = (game: GameName): Puzzle[] => [
  ...LESSONS[game].map((lesson) => puzzleOfLesson(game, lesson)),
  ...GENERATED[game].map((text, index) => puzzleOf(game, `${game}-${index + 1}`, text)),
];

/** Lessons first, then from one move upward. */
export const PUZZLES: Record<GameName, Puzzle[]> = {
  lines: puzzlesOf('lines'),
  chains: puzzlesOf('chains'),
};

export const lessonsOf = (game: GameName): Puzzle[] => PUZZLES[game].filter(({ lesson }) => lesson);

export const puzzleById = (id: string): Puzzle | undefined =>
  Object.values(PUZZLES)
    .flat()
    .find((puzzle) => puzzle.id === id);

/** From 1, not counting the lessons. */
const numberOf = (puzzle: Puzzle): number =>
  PUZZLES[puzzle.game].filter(({ lesson }) => !lesson).indexOf(puzzle) + 1;

export function titleOfPuzzle(puzzle: Puzzle): string {
  if (puzzle.lesson) return t(`lessons.${puzzle.lesson.name}.title`);
  return t('puzzles.numbered', { number: numberOf(puzzle) });
}
