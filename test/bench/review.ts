import { LEVELS } from '../../src/bots/levels.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { MAX_SEED } from '../../src/engine/random.ts';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import { botGame, reviewOf } from '../support/review-games.ts';
import { defineBench, rounded, usualFlags, wholeNumber } from './bench.ts';

const SLIP_EVERY = 12;

/** A middling bot's game with regular slips, so that the full search has its usual work. */
function timeReview(game: GameName, seed: number, pieces: number) {
  const recording = botGame(
    makeSetup({ game, mode: 'zen' }, { seed }),
    pieces,
    LEVELS[game][2].budget,
    (choices, number) => choices[number % SLIP_EVERY === 0 ? choices.length >> 2 : 0],
  );
  const began = performance.now();
  const { verdicts } = reviewOf(recording);
  const seconds = rounded((performance.now() - began) / 1000);
  return { moves: verdicts.length, marks: verdicts.filter(({ mark }) => mark).length, seconds };
}

export const bench = defineBench(
  { ...usualFlags(1), pieces: wholeNumber(150) },
  ({ seed, games, pieces }) => {
    const slowest = (game: GameName) =>
      Array.from({ length: games }, (_, i) =>
        timeReview(game, (seed + i) % (MAX_SEED + 1), pieces),
      ).reduce((a, b) => (b.seconds > a.seconds ? b : a));
    return { seed, games, ...Object.fromEntries(GAME_NAMES.map((game) => [game, slowest(game)])) };
  },
);
