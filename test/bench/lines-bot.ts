import type { Budget } from '../../src/bots/bot.ts';
import { weighLines } from '../../src/bots/lines/think.ts';
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { act, outcomeOf, startGame, type Report } from '../../src/engine/game.ts';
import { attackOf } from '../../src/engine/lines/attack.ts';
import { STANDARD_LINES } from '../../src/engine/lines/presets.ts';
import { MAX_SEED } from '../../src/engine/random.ts';
import { defineBench, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { budgetOf, searchFlags } from './search-flags.ts';

function playAlone(seed: number, pieces: number, budget: Budget) {
  const game = startGame(makeSetup({ game: 'lines', mode: 'zen' }, { seed }));
  const player = game.players[0];
  let attack = 0;
  let mostFields = 0;
  const report: Report = (event) => {
    if (event.type === 'clear') attack += attackOf(event.clear, STANDARD_LINES.attack);
  };
  while (!outcomeOf(game, 0) && player.pieces < pieces) {
    const { choices, fields } = weighLines(situationOf(game, 0), budget);
    const actions = findPath(game, 0, choices[0].placement);
    if (!actions) throw new Error(`Seed ${seed}: no route for piece ${player.pieces + 1}.`);
    for (const action of actions) act(game, 0, action, report);
    mostFields = Math.max(mostFields, fields);
  }
  return {
    attack,
    mostFields,
    pieces: player.pieces,
    topOuts: outcomeOf(game, 0) === 'lost' ? 1 : 0,
  };
}

export const bench = defineBench(
  {
    ...usualFlags(5),
    pieces: wholeNumber(1000),
    ...searchFlags(5),
  },
  ({ seed, games, pieces, ...search }) => {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const results = Array.from({ length: games }, (_, i) => {
      const result = playAlone((seed + i) % (MAX_SEED + 1), pieces, budgetOf('lines', search));
      progress(`Game ${i + 1} of ${games}: ${result.attack} rows from ${result.pieces} pieces`);
      return result;
    });
    const cpu = process.cpuUsage(cpuBefore);
    const total = (figure: keyof (typeof results)[0]) =>
      results.reduce((sum, result) => sum + result[figure], 0);
    return {
      seed,
      games,
      pieces: total('pieces'),
      attackPerPiece: rounded(total('attack') / total('pieces'), 3),
      topOuts: total('topOuts'),
      mostFieldsPerPiece: Math.max(...results.map(({ mostFields }) => mostFields)),
      msPerPiece: rounded((performance.now() - began) / total('pieces')),
      cpuMsPerPiece: rounded((cpu.user + cpu.system) / 1000 / total('pieces')),
    };
  },
);
