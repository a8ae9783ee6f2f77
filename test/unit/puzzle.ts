import { act, startGame, tick } from '../../src/engine/game.ts';
import { PUZZLE_MODE } from '../../src/engine/setup.ts';
import { FIND_PATH } from '../../src/bots/paths.ts';

/** Lets the stack come to rest. */
export function settle(game) {
  while (!game.players[0].piece && !game.outcome) tick(game);
  return game;
}

export const startPuzzle = ({ game, board, goal }) =>
  settle(startGame({ game, mode: PUZZLE_MODE, options: {}, seed: 0, board, goal }));

/** Makes a placement by real actions, and waits for the next piece. */
export function place(game, placement) {
  const actions = FIND_PATH[game.setup.game](game.players[0], placement);
  if (!actions) throw new Error(`No actions lead to ${JSON.stringify(placement)}.`);
  for (const action of actions) act(game, 0, action);
  return settle(game);
}

/** Reads 'links 3', 'blobs 8+ R' or 'clear 0 O'. */
export function goalOf(text) {
  const [kind, n = '0', of = 'all'] = text.split(' ');
  return { kind, of, n: parseInt(n), orMore: n.endsWith('+') };
}
