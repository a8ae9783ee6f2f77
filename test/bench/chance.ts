import { chanceOf, factorsOf } from '../../src/bots/review/chance.ts';
import { prospectsIn } from '../../src/bots/review/prospects.ts';
import { transcriptOf } from '../../src/bots/review/transcript.ts';
import type { GameName } from '../../src/engine/setup.ts';
import { sumOf } from '../../src/engine/table.ts';
import { finished } from '../support/finished.ts';
import { defineBench, progress, rounded, usualFlags } from './bench.ts';
import { evenRound } from './matches.ts';

const PAIRINGS: GameName[][] = [
  ['lines', 'lines'],
  ['chains', 'chains'],
  ['lines', 'chains'],
];
const LEVELS = [2, 3, 2, 3, 4];
/** The highest figure of each band. */
const BANDS = [0.2, 0.4, 0.6, 0.8, 1];
const FIT = { passes: 400, step: 0.5 };

/** A position, as the first seat has it. */
interface Sample {
  chance: number;
  hasWon: boolean;
  /** Each seat's, with the second's taken away, by game and name. */
  factors: Map<string, number>;
}

function samplesOf(games: GameName[], seed: number): Sample[] {
  const { game: end, replay } = evenRound(games, LEVELS[seed % LEVELS.length], seed);
  if (!end.match?.wins.includes(1)) return [];
  const hasWon = end.match.wins[0] === 1;
  return finished(transcriptOf(replay, seed % 2)).moves.flatMap(({ game }) => {
    const all = prospectsIn(game);
    const factors = new Map<string, number>();
    all.forEach((prospects, seat) => {
      for (const [name, size] of Object.entries(factorsOf(games[seat], prospects))) {
        const key = `${games[seat]}.${name}`;
        factors.set(key, (factors.get(key) ?? 0) + (seat === 0 ? size : -size));
      }
    });
    return all.some(({ isOut }) => isOut)
      ? []
      : { chance: chanceOf(game, 0, all), hasWon, factors };
  });
}

/** Every position counts once for each seat. */
function bandsOf(samples: Sample[]) {
  const both = samples.flatMap(({ chance, hasWon }) => [
    { chance, hasWon },
    { chance: 1 - chance, hasWon: !hasWon },
  ]);
  return BANDS.map((upTo) => {
    const own = both.filter(({ chance }) => BANDS.find((each) => chance <= each) === upTo);
    const won = own.filter(({ hasWon }) => hasWon).length;
    return { upTo, positions: own.length, percentWon: rounded((100 * won) / own.length, 0) };
  });
}

/** Logistic regression, one weight at a time by Newton's method. */
function fitted(samples: Sample[]): Record<string, number> {
  const names = [...new Set(samples.flatMap(({ factors }) => [...factors.keys()]))];
  const columns = names.map((name) => samples.map(({ factors }) => factors.get(name) ?? 0));
  const weights = names.map(() => 0);
  const sums = samples.map(() => 0);
  for (let pass = 0; pass < FIT.passes; pass++) {
    columns.forEach((sizes, at) => {
      const chances = sums.map((sum) => 1 / (1 + Math.exp(-sum)));
      const slope = sumOf(sizes.map((size, i) => size * (Number(samples[i].hasWon) - chances[i])));
      const curve = sumOf(sizes.map((size, i) => size * size * chances[i] * (1 - chances[i])));
      const change = (FIT.step * slope) / curve;
      weights[at] += change;
      sizes.forEach((size, i) => (sums[i] += change * size));
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, rounded(weights[at], 3)]));
}

/** How often a seat goes on to win, by the graph's figure, and the weights that would fit best. */
export const bench = defineBench(usualFlags(60), ({ seed, games }) => {
  const samples = PAIRINGS.map((pairing) => {
    progress(pairing.join(' against '));
    return Array.from({ length: games }, (_, at) => samplesOf(pairing, seed + at)).flat();
  });
  return {
    seed,
    ...Object.fromEntries(PAIRINGS.map((pairing, at) => [pairing.join('-'), bandsOf(samples[at])])),
    weights: fitted(samples.flat()),
  };
});
