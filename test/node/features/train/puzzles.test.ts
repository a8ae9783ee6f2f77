import { describe, it } from 'node:test';
import { expect } from 'chai';
import { SOLVE_LIMITS } from '../../../../src/bots/solve-limits.ts';
import { solve } from '../../../../src/bots/solve.ts';
import { fieldOf } from '../../../../src/engine/board.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { GAME_NAMES } from '../../../../src/engine/setup.ts';
import { SPECS } from '../../../../src/engine/specs.ts';
import { puzzleById, PUZZLES } from '../../../../src/features/train/lessons/puzzles.ts';
import { isSoundBoard } from '../../../../src/formats/stored/board.ts';
import { play } from '../../../support/play.ts';
import { place, startPuzzle } from '../../../support/puzzle.ts';

/** Saved progress and links rely on the spelling. */
const LESSON_IDS = {
  lines: [
    'lines-flat',
    'lines-hold',
    'lines-quad',
    'lines-tuck',
    'lines-spin-double',
    'lines-spin-triple',
    'lines-all-clear',
    'lines-steps',
    'lines-dig',
    'lines-next-hole',
    'lines-combo',
    'lines-roof',
    'lines-slot',
    'lines-opener',
    'lines-cancel',
    'lines-timing',
    'lines-finish',
    'lines-recover',
  ],
  chains: [
    'chains-pop',
    'chains-two-links',
    'chains-stairs',
    'chains-sandwich',
    'chains-nuisance',
    'chains-gtr',
    'chains-five-links',
    'chains-split',
    'chains-build-two',
    'chains-extend',
    'chains-build-three',
    'chains-falling-tail',
    'chains-under-tail',
    'chains-counter',
    'chains-small-counter',
    'chains-build-on',
    'chains-harass',
    'chains-finish-off',
    'chains-dig-out',
  ],
};

for (const game of GAME_NAMES) {
  describe(`The puzzles of ${game}`, () => {
    const puzzles = PUZZLES[game];
    const lessons = puzzles.filter(({ lesson }) => lesson);
    // Those with a rival are played in match-drills.test.ts.
    const solo = puzzles.filter(({ goal }) => goal);
    const generated = puzzles.slice(lessons.length);

    it('are the lessons, then at least 60 more from one move to four', () => {
      expect(puzzles.slice(0, lessons.length)).to.eql(lessons);
      expect(lessons.map(({ id }) => id)).to.have.members(LESSON_IDS[game]);
      const moves = generated.map(({ moves }) => moves);
      expect(moves).to.have.length.of.at.least(60).and.eql(moves.toSorted());
      expect([moves[0], moves.at(-1)]).to.eql([1, 4]);
    });

    it('have sound boards, ids of their own and every kind of goal', () => {
      for (const puzzle of puzzles) {
        expect(puzzleById(puzzle.id)).to.equal(puzzle);
        expect(puzzle.id).to.match(/^[a-z0-9-]+$/);
        expect(isSoundBoard(game, puzzle.board), puzzle.id).to.be.true;
        const field = fieldOf(game, puzzle.board);
        if (game === 'chains') expect(resolve(field).field, puzzle.id).to.eql(field);
        else
          expect(
            field.filter((row) => !row.includes('.')),
            puzzle.id,
          ).to.eql([]);
      }
      const kinds = new Set(solo.map(({ goal }) => goal.kind));
      expect([...kinds]).to.have.members(SPECS[game].goalKinds);
    });

    it('are each solved by real actions, in their moves', () => {
      for (const puzzle of solo) {
        const started = startPuzzle(puzzle);
        const solution =
          puzzle.solution ?? solve(started, { ...SOLVE_LIMITS, solutions: 1 }).solutions[0];
        expect(solution, puzzle.id).to.have.length(puzzle.moves);
        expect(outcomeOf(solution.reduce(place, started), 0), puzzle.id).to.equal('finished');
      }
    });

    it('have lessons that are passed by following their words, and not by just dropping', () => {
      const endOf = (puzzle, script) => {
        const started = startPuzzle(puzzle);
        play(started, `${script} next`);
        return outcomeOf(started, 0);
      };
      for (const puzzle of solo.filter(({ lesson }) => lesson)) {
        expect(endOf(puzzle, 'drop next '.repeat(10)), puzzle.id).to.equal('lost');
        const taught = `${puzzle.lesson.steps.replaceAll(',', ' drop next')} drop`;
        expect(endOf(puzzle, taught), puzzle.id).to.equal('finished');
      }
    });
  });
}

describe('An unknown id', () => {
  it('names no puzzle', () => {
    expect(['', 'lines-0', 'constructor'].map(puzzleById)).to.eql([
      undefined,
      undefined,
      undefined,
    ]);
  });
});
