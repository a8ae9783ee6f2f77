import * as v from 'valibot';
import type { Placement } from '../../src/bots/bot.ts';
import { gameAfter } from '../../src/bots/follow.ts';
import { findPath } from '../../src/bots/paths.ts';
import { review } from '../../src/bots/review/review.ts';
import { blocksOf, type Block } from '../../src/engine/field.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { KINDS } from '../../src/engine/lines/piece.ts';
import { mirroredRow } from '../../src/engine/mirror.ts';
import { FIRST_SEAT, packed } from '../unit/bots/review/games.ts';
import { start } from '../unit/play.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const ORDERS_REVIEWED = 3;

const Vector = v.object({ bags: v.array(v.object({ board: boardText(/^[.IJLOSTZX]{10}$/) })) });

const placementOf = (blocks: Block[]): Placement => ({ hold: false, blocks, spin: 'none' });
const gameOf = (pieces: Block[][]) =>
  start('lines/zen', { queue: pieces.map(([{ kind }]) => kind).join(' ') });

/** The orders in which the pieces can be put in their places, one after another. */
function* ordersOf(left: Block[][], placed: Block[][] = []): Generator<Block[][]> {
  if (left.length === 0) yield placed;
  for (const piece of left) {
    const order = [...placed, piece];
    const end = order.reduce(
      (game, blocks) => game && gameAfter(game, placementOf(blocks)),
      gameOf(order),
    );
    if (end)
      yield* ordersOf(
        left.filter((each) => each !== piece),
        order,
      );
  }
}

function faultsIn(order: Block[][]): number[] {
  const recording = new Recording(gameOf(order));
  for (const blocks of order) {
    for (const action of findPath(recording.game, 0, placementOf(blocks)) ?? [])
      recording.act(0, action);
  }
  const { verdicts } = review(packed(recording), FIRST_SEAT);
  expectSame('moves reviewed', verdicts.length, order.length);
  return verdicts.flatMap(({ number, mark }) => (mark && mark.grade !== 'good' ? number : []));
}

/** A review finds no fault with a first bag, either way round. */
export const openers = defineRunner(Vector, ({ bags: [{ board }] }) => {
  for (const rows of [board, board.map(mirroredRow)]) {
    const blocks = blocksOf(rows.toReversed());
    const pieces = KINDS.map((kind) => blocks.filter((block) => block.kind === kind)).filter(
      ({ length }) => length > 0,
    );
    for (let turn = 0; turn < ORDERS_REVIEWED; turn++) {
      const [order] = ordersOf([...pieces.slice(2 * turn), ...pieces.slice(0, 2 * turn)]);
      expectSame('moves marked as mistakes', faultsIn(order), []);
    }
  }
});
