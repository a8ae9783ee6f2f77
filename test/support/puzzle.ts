import { findPath } from '../../src/bots/paths.ts';
import { PUZZLE_MODE } from '../../src/catalogue/catalogue.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { act, outcomeOf, startGame, tick } from '../../src/engine/game.ts';
import { labelledOf } from '../../src/features/train/exercise/assignment.ts';

/** Lets the stack come to rest. */
export function settle(game) {
  while (!game.players[0].piece && !outcomeOf(game, 0)) tick(game);
  return game;
}

export const startPuzzle = ({ game, board, goal }) =>
  settle(startGame(makeSetup({ game, mode: PUZZLE_MODE }, { board, goal })));

export const startAssignment = (assignment) => settle(startGame(labelledOf(assignment).setup));

/** Makes a placement by real actions, and waits for the next piece. */
export function place(game, placement) {
  const actions = findPath(game, 0, placement);
  if (!actions) throw new Error(`No actions lead to ${JSON.stringify(placement)}.`);
  for (const action of actions) act(game, 0, action);
  return settle(game);
}

/** Reads 'links 3', 'blobs 8+ R' or 'clear 0 O'. */
export function goalOf(text) {
  const [kind, n = '0', of = 'all'] = text.split(' ');
  return { kind, of, n: parseInt(n), orMore: n.endsWith('+') };
}
