import * as v from 'valibot';
import type { Placement } from '../../src/bots/bot.ts';
import { Builder } from '../../src/bots/drills/builder.ts';
import { dealShape } from '../../src/bots/drills/lines-drills.ts';
import { piecesAmong, shapeOn, withStage } from '../../src/bots/drills/shape.ts';
import { gameAfter, tryMove } from '../../src/bots/follow.ts';
import { findPath } from '../../src/bots/paths.ts';
import { blocksOf, mirroredRow, type Block } from '../../src/engine/field.ts';
import { startGame } from '../../src/engine/game.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { KINDS } from '../../src/engine/lines/piece.ts';
import { labelledOf } from '../../src/features/train/exercise/assignment.ts';
import { parsePattern } from '../../src/formats/pattern.ts';
import { start } from '../support/play.ts';
import { reviewOf } from '../support/review-games.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const ORDERS_REVIEWED = 3;

const Clear = v.object({
  cells: v.array(v.tuple([v.number(), v.number()])),
  lines: v.number(),
  spin: v.picklist(['mini', 'full']),
});
const Bag = v.object({ board: boardText(/^[.IJLOSTZX]{10}$/), clears: v.array(Clear) });
const Vector = v.object({ bags: v.array(Bag), orders: v.number(), buildable: v.number() });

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
  const { verdicts } = reviewOf(recording);
  expectSame('moves reviewed', verdicts.length, order.length);
  return verdicts.flatMap(({ number, mark }) => (mark && mark.grade !== 'good' ? number : []));
}

/** A review finds no fault with a first bag, either way round. */
function checkReviews(board: string[]): void {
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
}

/** The bag's pieces, on what is left from the bag before. */
function shapeOfBoard(board: string[]) {
  const picture = board.toReversed();
  const pieces = piecesAmong(blocksOf(picture).filter(({ kind }) => kind !== 'X')) ?? [];
  const start = picture.map((row) => row.replace(/[^X]/g, '.'));
  return withStage(
    shapeOn(start),
    pieces.map((blocks) => ({ blocks })),
  );
}

/** The trainer deals the bag, and its own way through it is played by real actions. */
function checkSpins({ board, clears }: v.InferOutput<typeof Bag>): void {
  const spins = clears.map(({ cells, spin }) => [
    { blocks: cells.map(([x, y]) => ({ x, y, kind: 'T' })), spin },
  ]);
  const shape = spins.reduce(withStage, shapeOfBoard(board));
  const exercise = dealShape(shape, 1, false);
  expectSame('can be built', exercise !== null, true);
  let game = startGame(labelledOf(exercise).setup);
  const results = new Builder(shape).wayWith(exercise.board.queue).flatMap((move) => {
    const tried = tryMove(game, move);
    game = tried.game;
    const { lines, spin } = tried.result;
    return lines > 0 ? { lines, spin } : [];
  });
  expectSame(
    'clears',
    results,
    clears.map(({ lines, spin }) => ({ lines, spin })),
  );
}

export const openers = defineRunner(Vector, ({ bags, orders, buildable }) => {
  const builder = new Builder(shapeOfBoard(bags[0].board));
  const all = parsePattern('*!');
  expectSame('orders', all.length, orders);
  expectSame('buildable', all.filter((order) => builder.wayWith([...order])).length, buildable);
  bags.forEach(checkSpins);
  checkReviews(bags[0].board);
});
