import type { Budget } from '../../src/bots/bot.ts';

import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { think } from '../../src/bots/think.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import type { ChainsPlayer } from '../../src/engine/chains/player.ts';
import { act, outcomeOf, startGame, tick } from '../../src/engine/game.ts';
import { SPECS } from '../../src/engine/specs.ts';
import { defineBench, median, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { budgetOf, searchFlags } from './search-flags.ts';

const MOST_MOVES = 50;
/** A game ends early once it has a chain this long. */
const LONG_CHAIN = 10;

function playAlone(seed: number, colours: number, budget: Budget) {
  const game = startGame(
    makeSetup({ game: 'chains', mode: 'endless', options: { colours } }, { seed }),
  );
  const player = game.players[0] as ChainsPlayer;
  while (!outcomeOf(game, 0) && player.pieces < MOST_MOVES && player.counts.chain < LONG_CHAIN) {
    const [best] = think(situationOf(game, 0), budget);
    const actions = findPath(game, 0, best.placement);
    if (!actions) throw new Error(`Seed ${seed}: no route for pair ${player.pieces + 1}.`);
    for (const action of actions) act(game, 0, action);
    while (!outcomeOf(game, 0) && !player.piece) tick(game);
  }
  const { counts, score, pieces } = player;
  return { chain: counts.chain, score, moves: pieces, lost: outcomeOf(game, 0) === 'lost' };
}

export const bench = defineBench(
  {
    ...usualFlags(40),
    colours: wholeNumber(4, 3, 5),
    ...searchFlags(5),
  },
  ({ seed, games, colours, ...search }) => {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const results = Array.from({ length: games }, (_, i) => {
      const result = playAlone(
        (seed + i) % SPECS.chains.sequences,
        colours,
        budgetOf('chains', search),
      );
      progress(`Game ${i + 1} of ${games}: ${result.chain} links in ${result.moves} moves`);
      return result;
    });
    const cpu = process.cpuUsage(cpuBefore);
    const chains = results.map(({ chain }) => chain);
    const moves = results.reduce((sum, result) => sum + result.moves, 0);
    return {
      seed,
      games,
      moves,
      medianChain: median(chains),
      meanChain: rounded(chains.reduce((sum, chain) => sum + chain) / games),
      tenLinksOrMore: rounded(chains.filter((chain) => chain >= LONG_CHAIN).length / games, 3),
      medianScore: median(results.map(({ score }) => score)),
      losses: results.filter(({ lost }) => lost).length,
      msPerMove: rounded((performance.now() - began) / moves),
      cpuMsPerMove: rounded((cpu.user + cpu.system) / 1000 / moves),
    };
  },
);
