import { describe, it } from 'node:test';
import { expect } from 'chai';
import { labelledOf } from '../../../../src/features/train/exercise/assignment.ts';
import { describeMiss } from '../../../../src/features/train/exercise/miss.ts';
import { puzzleById } from '../../../../src/features/train/lessons/puzzles.ts';
import { movesOfSteps } from '../../../../src/features/train/lessons/target.ts';

const MISSES = [
  ['lines-flat', ', , ', /^You cleared 0 lines, and it takes 2. A piece covered a gap/],
  ['lines-quad', 'cw*2 left*2, ', /^Your largest clear was 0 lines, and it takes 4/],
  ['lines-combo', 'cw*2 right*4, , ', /^Piece 2 cleared nothing/],
  ['lines-spin-double', 'cw', /^There was no T-spin/],
  ['lines-hold', ', ', /^24 cells did not go/],
  ['chains-stairs', 'right*3, right', /^Your longest chain had 1 link, and it takes 4/],
  ['chains-gtr', 'right*3, right*3', /^Nothing popped/],
  ['chains-counter', 'left*2, right*3', /^Your best chain sent 5 nuisance, and it takes 10/],
];

describe('a miss says what happened', () => {
  for (const [id, steps, words] of MISSES) {
    it(`in ${id}`, () => {
      const { game, board, goal } = puzzleById(id);
      const lesson = { game, board, goal };
      expect(
        describeMiss(labelledOf(lesson).setup, lesson.goal, movesOfSteps(lesson, steps)),
      ).to.match(words);
    });
  }
});
