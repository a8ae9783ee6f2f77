import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { makePuzzle } from '../../../src/bots/puzzles/puzzle.ts';
import { dailyGame, dailyPuzzleSeed } from '../../../src/catalogue/daily.ts';
import { outcomeOf } from '../../../src/engine/game.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';
import { levelOf, PUZZLE_LEVELS, puzzleSeed, themeOf, THEMES } from '../../../src/engine/themes.ts';
import { levelFor, RATING, ratingAfter } from '../../../src/features/train/drills/rating.ts';
import { makePlayAddress } from '../../../src/formats/links/address.ts';
import { makePuzzleAddress } from '../../../src/formats/links/puzzle-address.ts';
import { place, startAssignment } from '../../support/puzzle.ts';

/** As they were released. Never write this file again. */
const pinned = JSON.parse(
  readFileSync(new URL('../../fixtures/training/pinned.json', import.meta.url), 'utf8'),
);

const spelt = ({ game, board, goal }) => makePuzzleAddress(game, board, goal);

for (const game of GAME_NAMES) {
  describe(`a rated puzzle of ${game}`, () => {
    const seeds = Object.keys(pinned.puzzles[game]).map(Number);

    it('is pinned for every theme and level', () => {
      const kinds = new Set(seeds.map((seed) => `${themeOf(game, seed)} ${levelOf(seed)}`));
      assert.equal(kinds.size, THEMES[game].length * PUZZLE_LEVELS);
    });

    it('is what its seed has always given, and is solved by real actions with its last piece', () => {
      for (const seed of seeds) {
        const puzzle = makePuzzle(game, seed);
        assert.equal(spelt(puzzle), pinned.puzzles[game][seed]);
        const started = startAssignment(puzzle);
        const outcomes = puzzle.solution.map((move) => outcomeOf(place(started, move), 0));
        assert.deepEqual(outcomes, [
          ...Array(puzzle.board.queue.length - 1).fill(null),
          'finished',
        ]);
      }
    });
  });
}

it('a date has the set that it has always had', () => {
  for (const [day, set] of Object.entries(pinned.days)) {
    const made = GAME_NAMES.flatMap((game) => [
      makePlayAddress(dailyGame(game, +day)),
      spelt(makePuzzle(game, dailyPuzzleSeed(+day))),
    ]);
    assert.deepEqual(made, set);
  }
});

it('any number gives a seed of the theme and level that are asked for', () => {
  for (const number of [0, 7, 0xffffffff]) {
    const seed = puzzleSeed(number, 6, 5);
    assert.deepEqual([themeOf('lines', seed), levelOf(seed), seed <= 0xffffffff], ['dig', 5, true]);
  }
});

describe('a player’s rating', () => {
  const result = (seed, isSolved, rating?) => ({ date: 0, item: '', seed, isSolved, rating });

  it('counts each rated puzzle once', () => {
    const results = [
      result(1, true, 800),
      result(1, false, 800),
      result(2, false),
      result(3, false, 800),
    ];
    const state = RATING.start();
    for (const each of results) RATING.add(state, each, '');
    const [start, up, down, ...more] = state.history;
    assert.deepEqual([start, up > start, down < up, more], [800, true, true, []]);
  });

  it('finds a player who solves whatever is rated under 1,400, and the level follows', () => {
    const results = [];
    for (let seed = 0; seed < 60; seed++) {
      const rating = ratingAfter(results);
      results.push(result(seed, rating < 1400, rating));
    }
    assert.ok(Math.abs(ratingAfter(results) - 1400) < 30);
    assert.deepEqual([0, 800, 1400, 3000].map(levelFor), [0, 1, 4, 5]);
  });
});
