import { weighLines } from '../../src/bots/lines/think.ts';
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { act, outcomeOf, startGame } from '../../src/engine/game.ts';

/** The actions for each piece of a long game of Lines Zen. */
export function planMoves(seed: number, pieces: number) {
  const game = startGame(makeSetup({ game: 'lines', mode: 'zen' }, { seed }));
  return Array.from({ length: pieces }, (_, piece) => {
    const [choice] = outcomeOf(game, 0)
      ? []
      : weighLines(situationOf(game, 0), { fields: 400, depth: 2 }).choices;
    const actions = choice && findPath(game, 0, choice.placement);
    if (!actions) throw new Error(`Seed ${seed}: the game ended at piece ${piece + 1}.`);
    for (const action of actions) act(game, 0, action);
    return actions;
  });
}
