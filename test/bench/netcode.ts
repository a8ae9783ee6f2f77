import { simulateMatches } from '../netcode/simulation.ts';
import { defineBench, progress, usualFlags } from './bench.ts';

export const bench = defineBench(usualFlags(1000), async ({ seed, games }) => {
  const totals = await simulateMatches(
    seed,
    games,
    (done) => done % 50 === 0 && progress(`${done} of ${games} agree`),
  );
  return { agreed: games, ...totals };
});
