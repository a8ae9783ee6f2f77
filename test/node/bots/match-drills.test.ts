import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CARELESS, dealMatch } from '../../../src/bots/drills/match/deal.ts';
import { SKILLS } from '../../../src/bots/drills/match/task.ts';
import { solutionHand, tryMatch } from '../../../src/bots/drills/match/trial.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';
import { describeMatchMiss } from '../../../src/features/train/exercise/match-words.ts';
import {
  lessonOfSkill,
  lessonsOf,
  puzzleById,
} from '../../../src/features/train/lessons/puzzles.ts';
import { movesOfSteps } from '../../../src/features/train/lessons/target.ts';
import { isSoundBoard } from '../../../src/formats/stored/board.ts';

const SEEDS = [0, 1, 4_000_000_000];
/** Dealing tries other paces than this. */
const PACE = { first: 160, think: 55, press: 6 };
const IDLE = { next: () => null };

function expectSound(exercise, name) {
  const { game, board, match, solution } = exercise;
  for (const each of [board, match.rival.board]) expect(isSoundBoard(game, each), name).to.be.true;
  expect(tryMatch(exercise, solutionHand(solution, PACE)).ruling, name).to.equal('solved');
  for (const hand of [CARELESS, IDLE])
    expect(tryMatch(exercise, hand).ruling, name).to.have.property('reason');
}

for (const game of GAME_NAMES) {
  describe(`The match skills of ${game}`, () => {
    for (const skill of SKILLS[game]) {
      it(`deal ${skill} anew for each seed, and only the right moves solve it`, () => {
        const dealt = SEEDS.map((seed) => dealMatch(game, skill, seed));
        dealt.forEach((exercise, at) => expectSound(exercise, `seed ${SEEDS[at]}`));
        expect(new Set(dealt.map(({ board }) => board.rows.join())).size).to.equal(SEEDS.length);
      });
    }

    it('deal the same for the same seed', () => {
      expect(dealMatch(game, 'timing', 7)).to.eql(dealMatch(game, 'timing', 7));
    });

    it('ask both for holding an attack and for firing it at once', () => {
      const dealt = Array.from({ length: 8 }, (_, seed) => dealMatch(game, 'timing', seed));
      const kinds = dealt.map(({ match, solution }) => `${match.aim.kind} ${solution.length > 1}`);
      expect(kinds).to.include.members(['send true', 'cancel false']);
    });

    it('each have a lesson, which is passed by following it', () => {
      for (const skill of SKILLS[game]) expect(lessonOfSkill(game, skill).match).to.exist;
      for (const lesson of lessonsOf(game)) if (lesson.match) expectSound(lesson, lesson.id);
    });
  });
}

/** Some end with the ticks that the player takes over each piece after the first. */
const MISSES = [
  ['lines-cancel', 'left*4, left*3', /^Time ran out with 4 rows still waiting/],
  ['lines-timing', 'cw right*4', /^You fired too soon: cancelling took 2 rows, and only 2 got/],
  ['lines-finish', 'right*3', /^Time ran out before you attacked/],
  ['lines-recover', 'left*3', /^Time ran out with 1 row cleared, and it takes 4/],
  ['chains-counter', 'left*2, right*3', /^You cancelled only 5, and 5 nuisance landed/, 340],
  ['chains-counter', 'left*2, left*2', /^10 nuisance landed, because/, 340],
  ['chains-build-on', 'cw*2 right', /^You fired too soon: cancelling took 2 nuisance/],
];

describe('A miss against a rival says what happened', () => {
  const missIn = (exercise, steps, think = PACE.think) => {
    const { game, board } = exercise;
    const moves = movesOfSteps({ game, board }, steps);
    return describeMatchMiss(
      game,
      tryMatch(exercise, solutionHand(moves, { ...PACE, think })).ruling,
    );
  };

  for (const [id, steps, words, think] of MISSES)
    it(`in ${id}`, () => expect(missIn(puzzleById(id), steps, think)).to.match(words));

  it('when the main chain is fired, or is left broken', () => {
    const lesson = puzzleById('chains-small-counter');
    const withBoard = (rows, queue) => ({
      ...lesson,
      board: { ...lesson.board, rows: rows.split(' '), queue },
    });
    const beside = withBoard('.YBG.. YBGR.. YBGR.. YBGR..', ['RG']);
    expect(missIn(beside, 'right*2')).to.match(/^That fired your main chain/);
    const broken = withBoard('.Y.G.. YBGRYB YBGRYB YBGRYB', ['YB']);
    expect(missIn(broken, 'right*2')).to.match(/^Your 4 chain is no longer ready/);
  });

  it('when an attack is too small to win', () => {
    const lesson = puzzleById('chains-finish-off');
    const board = { ...lesson.board, rows: lesson.board.rows.with(0, '..G...') };
    expect(missIn({ ...lesson, board }, 'right')).to.match(
      /^The rival took 5 nuisance, and survived/,
    );
  });
});
