import type { Block } from '../../engine/field.ts';
import { HEIGHT, heightOf, put, SPAWN_COLUMN, WIDTH, type Bits } from './bits.ts';

/** The columns of the two blobs. An upright pair that is `flipped` has its child below. */
export interface Move {
  axis: number;
  child: number;
  /** The same cells as another move, with the colours the other way round. */
  flipped: boolean;
}

export const MOVES: Move[] = [2, 3, 1, 4, 0, 5].flatMap((x) =>
  [x, x + 1]
    .filter((other) => other < WIDTH)
    .flatMap((other) => [
      { axis: x, child: other, flipped: false },
      { axis: other, child: x, flipped: true },
    ]),
);

/** Writes each column's height into `heights`. */
export function measure(bits: Bits, heights: Int32Array): void {
  for (let x = 0; x < WIDTH; x++) heights[x] = heightOf(bits, x);
}

function columnsUnder(heights: Int32Array, limit: number): number {
  let columns = 0;
  for (let x = SPAWN_COLUMN; x >= 0 && heights[x] < limit; x--) columns |= 1 << x;
  for (let x = SPAWN_COLUMN; x < WIDTH && heights[x] < limit; x++) columns |= 1 << x;
  return columns;
}

/** The columns that a new pair can get to, a bit each. */
export function reachOf(heights: Int32Array): number {
  const columns = columnsUnder(heights, HEIGHT);
  // A quick turn or a floor kick lifts the axis into the hidden row, over columns of twelve.
  let climbs = columns === 1 << SPAWN_COLUMN;
  for (let x = 0; x < WIDTH; x++) climbs ||= heights[x] === HEIGHT - 1 && (columns >> x) % 2 > 0;
  return climbs ? columnsUnder(heights, HEIGHT + 1) : columns;
}

/** Whether the move is within reach. A pair of one colour is tried only one way round. */
export function isOpen(
  move: Move,
  heights: Int32Array,
  reach: number,
  isOneColour: boolean,
): boolean {
  const { axis, child, flipped } = move;
  if (flipped && (isOneColour || (axis === child && heights[axis] >= HEIGHT))) return false;
  return ((reach >> axis) & (reach >> child) & 1) === 1;
}

const axisRow = ({ axis, child, flipped }: Move, heights: Int32Array) =>
  heights[axis] + (axis === child && flipped ? 1 : 0);
const childRow = ({ axis, child, flipped }: Move, heights: Int32Array) =>
  heights[child] + (axis === child && !flipped ? 1 : 0);

export function place(bits: Bits, move: Move, heights: Int32Array, codes: number[]): void {
  put(bits, move.axis, axisRow(move, heights), codes[0]);
  put(bits, move.child, childRow(move, heights), codes[1]);
}

export function blocksOfMove(move: Move, heights: Int32Array, pair: string): Block[] {
  return [
    { x: move.axis, y: axisRow(move, heights), kind: pair[0] },
    { x: move.child, y: childRow(move, heights), kind: pair[1] },
  ].filter(({ y }) => y <= HEIGHT);
}
