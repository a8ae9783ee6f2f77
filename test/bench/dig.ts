import type { Budget } from '../../src/bots/bot.ts';
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { think } from '../../src/bots/think.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { act, outcomeOf, startGame } from '../../src/engine/game.ts';
import { defineBench, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { budgetOf, searchFlags } from './search-flags.ts';

/** A bot that is not done by then never will be. */
const MOST_PIECES_A_ROW = 20;

/** The pieces that it takes to clear so many rows of Dig, with no gravity. */
export function playDig(seed: number, rows: number, budget: Budget) {
  const setup = makeSetup({ game: 'lines', mode: 'dig' }, { seed });
  const game = startGame({ ...setup, end: { ...setup.end, rows } });
  const [player] = game.players;
  while (!outcomeOf(game, 0) && player.pieces < MOST_PIECES_A_ROW * rows) {
    const [best] = think(situationOf(game, 0), budget);
    const actions = findPath(game, 0, best.placement);
    if (!actions) throw new Error(`Seed ${seed}: no route for piece ${player.pieces + 1}.`);
    for (const action of actions) act(game, 0, action);
  }
  return { pieces: player.pieces, isDone: outcomeOf(game, 0) === 'finished' };
}

export const bench = defineBench(
  { ...usualFlags(20), ...searchFlags(5), rows: wholeNumber(100) },
  ({ seed, games, rows, ...search }) => {
    const began = performance.now();
    const results = Array.from({ length: games }, (_, i) => {
      const result = playDig((seed + i) >>> 0, rows, budgetOf('lines', search));
      progress(`Game ${i + 1} of ${games}: ${result.pieces} pieces`);
      return result;
    });
    const done = results.filter(({ isDone }) => isDone).map(({ pieces }) => pieces);
    const sum = (figures: number[]) => figures.reduce((total, each) => total + each, 0);
    return {
      seed,
      games,
      rows,
      meanPieces: rounded(sum(done) / done.length),
      mostPieces: Math.max(...done),
      unfinished: games - done.length,
      msPerPiece: rounded((performance.now() - began) / sum(results.map(({ pieces }) => pieces))),
    };
  },
);
