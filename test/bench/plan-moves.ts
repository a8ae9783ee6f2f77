import { act, startGame } from '../../src/engine/game.ts';
import { findLinesPath } from '../../src/bots/lines/path.ts';
import { weighLines } from '../../src/bots/lines/think.ts';
import { situationOf } from '../../src/bots/situation.ts';

/** The actions for each piece of a long game of Lines Zen. */
export function planMoves(seed: number, pieces: number) {
  const game = startGame({ game: 'lines', mode: 'zen', options: {}, seed });
  return Array.from({ length: pieces }, (_, piece) => {
    const [choice] = game.outcome
      ? []
      : weighLines(situationOf(game), { fields: 400, depth: 2 }).choices;
    const actions = choice && findLinesPath(game.players[0], choice.placement);
    if (!actions) throw new Error(`Seed ${seed}: the game ended at piece ${piece + 1}.`);
    for (const action of actions) act(game, 0, action);
    return actions;
  });
}
