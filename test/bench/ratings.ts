// Players of known strength go through the server's pairing and rating, and a die decides each match.
import { afterMatch, NEWCOMER } from '../../server/players/glicko.ts';
import { pairSeekers, WAVE_MS } from '../../server/queue/pairing.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { sumOf } from '../../src/engine/table.ts';
import { defineBench, median, quantile, rounded, usualFlags, wholeNumber } from './bench.ts';

const RESOLUTION = 1e6;

const ranksOf = (figures: number[]) =>
  figures.map((each) => figures.filter((other) => other < each).length);

/** Spearman's, for figures of which no two are equal. */
function rankCorrelation(one: number[], other: number[]): number {
  const [a, b, n] = [ranksOf(one), ranksOf(other), one.length];
  return 1 - (6 * sumOf(a.map((rank, at) => (rank - b[at]) ** 2))) / (n * (n * n - 1));
}

const summary = (figures: number[]) => ({
  median: rounded(median(figures), 1),
  p99: rounded(quantile(figures, 0.99), 1),
});

function simulate({ seed, games, players: count, queue, spread }) {
  const random = makeRandom(seed, 1);
  const uniform = () => (draw(random, RESOLUTION) + 0.5) / RESOLUTION;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const players = Array.from({ length: count }, (_, at) => ({
    ...NEWCOMER,
    ...{ id: String(at), missed: 0, blocked: new Set<string>(), lastOpponent: null },
    ...{ strength: spread * normal(), played: 0, judged: 0 },
  }));
  const [idle, waiting] = [[...players], new Set<(typeof players)[number]>()];
  const [waits, gaps]: number[][] = [[], []];

  function play(pair: typeof players): void {
    const [one, other] = pair;
    // Early on all are near 1500, which would flatter the gap.
    if (pair.every(({ played }) => played >= games / 2)) {
      gaps.push(Math.abs(one.rating - other.rating));
      // As if each had come just after a wave.
      waits.push(...pair.map(({ missed }) => ((missed + 1) * WAVE_MS) / 1000));
    }
    const hasWon = uniform() < 1 / (1 + 10 ** ((other.strength - one.strength) / 400));
    const after = [afterMatch(one, other, hasWon), afterMatch(other, one, !hasWon)];
    pair.forEach((each, at) => {
      Object.assign(each, after[at], { missed: 0, lastOpponent: pair[1 - at].id });
      // They play on, so that the queue stays full, but the rating after that many matches is the one judged.
      if (++each.played === games) each.judged = each.rating;
      waiting.delete(each);
      idle.push(each);
    });
  }

  while (players.some(({ played }) => played < games)) {
    while (waiting.size < queue && idle.length > 0)
      waiting.add(idle.splice(draw(random, Math.min(queue, idle.length)), 1)[0]);
    pairSeekers([...waiting], count).forEach(play);
    for (const each of waiting) each.missed++;
  }
  const [strengths, ratings] = [
    players.map((each) => each.strength),
    players.map((each) => each.judged),
  ];
  return {
    spread,
    rankCorrelation: rounded(rankCorrelation(strengths, ratings), 3),
    waitSeconds: summary(waits),
    gap: summary(gaps),
  };
}

export const bench = defineBench(
  { ...usualFlags(30), players: wholeNumber(2000, 4), queue: wholeNumber(200, 4) },
  (flags) => {
    // The standard deviation of true strength, in rating points.
    const runs = [200, 350].map((spread) => simulate({ ...flags, spread }));
    const isMet = runs.every(
      (run) => run.rankCorrelation >= 0.9 && run.waitSeconds.median < 5 && run.gap.median < 100,
    );
    return { runs, isMet };
  },
);
