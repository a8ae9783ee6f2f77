import * as v from 'valibot';
import { LEVELS } from '../../src/bots/levels.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import { sumOf } from '../../src/engine/table.ts';
import { botGame, reviewOf } from '../support/review-games.ts';
import { defineBench, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { evenRound } from './matches.ts';

const mean = (figures: number[]) => rounded(sumOf(figures) / figures.length, 1);

/** The mean accuracy of each level's bot: alone in Zen, and in rounds against its like. */
export const bench = defineBench(
  {
    ...usualFlags(8),
    pieces: wholeNumber(60),
    rounds: wholeNumber(2, 0),
    only: v.optional(v.picklist(GAME_NAMES, GAME_NAMES.join(' or '))),
  },
  ({ seed, games, pieces, rounds, only }) => {
    const seeds = (length: number) => Array.from({ length }, (_, at) => seed + at);
    const measure = (game: GameName) =>
      LEVELS[game].map(({ budget }, at) => {
        const level = at + 1;
        progress(`${game}: level ${level}`);
        const alone = seeds(games).map((each) =>
          reviewOf(botGame(makeSetup({ game, mode: 'zen' }, { seed: each }), pieces, budget)),
        );
        const matched = seeds(rounds).flatMap((each) => {
          const round = evenRound([game, game], level, each);
          return [0, 1].map((seat) => reviewOf(round, { seat }));
        });
        const [inZen, inMatches] = [alone, matched].map((all) =>
          mean(all.map(({ accuracy }) => accuracy)),
        );
        return { level, inZen, inMatches };
      });
    return {
      seed,
      ...Object.fromEntries((only ? [only] : GAME_NAMES).map((game) => [game, measure(game)])),
    };
  },
);
