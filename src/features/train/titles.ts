import { lessonWords } from './lessons/words.ts';
import { PUZZLES, type Puzzle } from './puzzles.ts';
import { puzzleWords } from './words.ts';

/** From 1, not counting the lessons. */
const numberOf = (puzzle: Puzzle): number =>
  PUZZLES[puzzle.game].filter(({ lesson }) => !lesson).indexOf(puzzle) + 1;

export function titleOfPuzzle(puzzle: Puzzle): string {
  if (puzzle.lesson) return lessonWords()[puzzle.lesson.name].title;
  return numberOf(puzzle) > 0 ? puzzleWords().numbered(numberOf(puzzle)) : puzzleWords().shared;
}
