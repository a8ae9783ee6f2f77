import * as v from 'valibot';
import { speedOf } from '../../src/catalogue/bot-speed.ts';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { evenRival, type MatchRecord } from '../../src/catalogue/even-match.ts';
import type { Rival } from '../../src/catalogue/variant.ts';
import { outcomeOf } from '../../src/engine/game.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { defineBench, progress, rounded, usualFlags } from './bench.ts';
import { NEWCOMER, playMatch } from './matches.ts';

/** The searches are small, and the speeds are on no rung, so that none meets its own double. */
const STAND_INS = {
  weak: { level: NEWCOMER },
  middling: { level: 2, pps: 0.85 },
  strong: { level: 3, pps: 1.6 },
};
const STAND_IN_NAMES = Object.keys(STAND_INS);
const MATCHES_COUNTED = 20;

const nameOf = (rival: Rival) => `level ${rival.level} at ${speedOf(rival)}`;

function playEvenMatches(name: string, player: Rival, firstSeed: number, matches: number) {
  const { game } = player;
  const results: MatchRecord[] = [];
  for (let index = 0; index < matches; index++) {
    const rival = evenRival(results, game, game);
    const played = playMatch([player, rival], { seed: (firstSeed + index) >>> 0 });
    const outcome = outcomeOf(played, 0) ?? 'lost';
    results.unshift({ variant: { game, mode: MATCH_MODE, rival }, outcome });
    progress(`${name} ${index + 1}: ${outcome === 'lost' ? 'lost to' : 'beat'} ${nameOf(rival)}`);
  }
  const counted = results.slice(0, MATCHES_COUNTED);
  const wins = counted.filter(({ outcome }) => outcome === 'finished').length;
  const next = nameOf(evenRival(results, game, game));
  return { wins, of: counted.length, share: rounded(wins / counted.length), next };
}

export const bench = defineBench(
  {
    ...usualFlags(30),
    game: v.optional(v.picklist(GAME_NAMES, `one of ${GAME_NAMES.join(', ')}`), GAME_NAMES[0]),
    only: v.optional(v.picklist(STAND_IN_NAMES, `one of ${STAND_IN_NAMES.join(', ')}`)),
  },
  ({ seed, games, game, only }) => {
    const figures = Object.entries(STAND_INS)
      .filter(([name]) => (only ?? name) === name)
      .map(
        ([name, standIn]) =>
          [name, playEvenMatches(name, { game, ...standIn }, seed, games)] as const,
      );
    return { game, seed, matches: games, ...Object.fromEntries(figures) };
  },
);
