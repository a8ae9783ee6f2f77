import fc from 'fast-check';
import { findPath } from '../../../../src/bots/paths.ts';
import { act, outcomeOf } from '../../../../src/engine/game.ts';
import { KINDS } from '../../../../src/engine/lines/piece.ts';
import { cellsOf, start } from '../../../support/play.ts';

export const nameOf = ({ blocks, spin }) => `${cellsOf(blocks)} ${spin}`;

/** Empty in the given columns. */
const rowWithout = (gaps) =>
  Array.from({ length: 10 }, (_, x) => (gaps.includes(x) ? '.' : 'X')).join('');

const column = fc.nat(9);
const anyRow = (fewestGaps, mostGaps) =>
  fc.uniqueArray(column, { minLength: fewestGaps, maxLength: mostGaps }).map(rowWithout);
const rowsOfAny = (row, minLength, maxLength) =>
  fc.array(row, { minLength, maxLength, size: 'max' });

/** Rows whose gaps lie close together, which makes for caves, spins and clears. */
const cave = fc.nat(7).chain((left) => {
  const gaps = fc.subarray([left, left + 1, left + 2], { minLength: 1 });
  return rowsOfAny(gaps.map(rowWithout), 1, 6);
});

const anyStack = fc.oneof(
  cave,
  fc.tuple(rowsOfAny(anyRow(7, 9), 1, 2), cave).map((parts) => parts.flat()),
  rowsOfAny(anyRow(4, 8), 0, 8),
  fc.tuple(rowsOfAny(anyRow(7, 10), 3, 7), rowsOfAny(anyRow(1, 2), 14, 15)).map((p) => p.flat()),
);

export const anyKind = fc.constantFrom(...KINDS);

/** Choices for `start`, in which the first piece has room to appear. */
export const anyBoard = fc
  .record({
    rows: anyStack.map((rows) => rows.join(' ')),
    queue: fc.oneof(anyKind, fc.constant('T')),
    hold: fc.option(anyKind),
  })
  .filter((board) => !outcomeOf(start('lines/zen', board), 0));

/** Plays the route to a placement, found afresh for each action, and tells what came of it. */
export function follow(game, placement, afterAction = () => undefined) {
  const result = { actions: [], blocks: null, spin: 'none', clear: null };
  const report = (event) => {
    if (event.type === 'lock') result.blocks = event.blocks;
    if (event.type === 'clear') [result.clear, result.spin] = [event.clear, event.clear.spin];
  };
  while (!result.blocks) {
    const route = findPath(game, 0, placement);
    if (!route) throw new Error(`No route to ${nameOf(placement)}`);
    if (result.actions.push(route[0]) > 100) throw new Error(`Lost: ${result.actions}`);
    act(game, 0, route[0], report);
    afterAction();
  }
  return result;
}
