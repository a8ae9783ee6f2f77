import { WIDTH } from '../../engine/lines/player.ts';
import { heightOf, type Columns } from './columns.ts';
import { FULL, makeMove, type Move } from './move.ts';
import { T } from './shapes.ts';

export const NO_SLOT = -1;

const EAST = 1;
const SOUTH = 2;
const WEST = 3;

/**
 * A T-spin under the roof in column `x`, for a T that comes from `side`. Going by the look of the
 * surface is far quicker than moving a T there. These are the two shapes, for a T from the right,
 * with the roof marked R. In the code, a column's pattern has its lowest row in the last bit.
 *
 *                 . R . .
 *      R . .      . . . .
 *      t t t      # t #
 *      # t #        t t
 *                 # t #
 */
function slotUnder(columns: Columns, x: number, side: number): Move {
  const outer = x + 2 * side;
  if (outer < 0 || outer >= WIDTH) return NO_SLOT;
  const roof = columns[x];
  const inner = columns[x + side];

  const floor = heightOf(columns[outer]) - 1;
  if (floor >= 0 && inner >> floor === 0 && ((roof >> floor) & 0b111) === 0b101) {
    return makeMove(T, SOUTH, x + side - 1, floor, FULL);
  }

  const y = heightOf(inner) - 3;
  if (y < 0 || inner >> y !== 0b101 || ((roof >> y) & 0b11111) !== 0b10000) return NO_SLOT;
  const back = x - side >= 0 && x - side < WIDTH ? columns[x - side] : -1;
  if (floor > y + 2 || ((back >> y) & 0b101) !== 0b101) return NO_SLOT;
  return side > 0 ? makeMove(T, EAST, x, y, FULL) : makeMove(T, WEST, x - 1, y, FULL);
}

/** The first slot whose roof is in a column from `left` up to, but not including, `right`. */
export function slotBetween(columns: Columns, left: number, right: number): Move {
  for (let x = left; x < right; x++) {
    // Adding one carries right through a column that has no gap, and so no roof.
    if ((columns[x] & (columns[x] + 1)) === 0) continue;
    for (let side = -1; side <= 1; side += 2) {
      const slot = slotUnder(columns, x, side);
      if (slot !== NO_SLOT) return slot;
    }
  }
  return NO_SLOT;
}
