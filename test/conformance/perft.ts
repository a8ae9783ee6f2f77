import * as v from 'valibot';
import { generate, MOST_MOVES } from '../../src/bots/lines/generate.ts';
import { FULL, makeMove, MINI } from '../../src/bots/lines/move.ts';
import { play, POSITION_SIZE, type Position } from '../../src/bots/lines/position.ts';
import { KINDS, type Kind } from '../../src/engine/lines/piece.ts';
import { STANDARD_LINES } from '../../src/engine/lines/presets.ts';
import { defineRunner, expectSame } from './runner.ts';

const Vector = v.object({
  queue: v.pipe(v.string(), v.regex(/^[IJLOSTZ]+$/)),
  count: v.number(),
});

const SPIN_BITS = makeMove(0, 0, 0, 0, MINI | FULL);
const moves = new Int32Array(MOST_MOVES);

function countSequences(position: Position, [kind, ...rest]: Kind[]): number {
  const count = generate(position, KINDS.indexOf(kind), STANDARD_LINES, false, moves);
  // The same cells with another spin are the same placement here.
  const placements = new Set(moves.slice(0, count).map((move) => move & ~SPIN_BITS));
  if (rest.length === 0) return placements.size;
  let total = 0;
  for (const move of placements) {
    const next = position.slice();
    play(next, move, STANDARD_LINES);
    total += countSequences(next, rest);
  }
  return total;
}

export const perft = defineRunner(Vector, ({ queue, count }) => {
  const found = countSequences(new Int32Array(POSITION_SIZE), [...queue] as Kind[]);
  expectSame('sequences', found, count);
});
