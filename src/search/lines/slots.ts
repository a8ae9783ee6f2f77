import { WIDTH } from '../../engine/lines/player.ts';
import { heightOf, type Columns } from './columns.ts';
import { FULL, makeMove, type Move } from './move.ts';
import { T } from './shapes.ts';

export const NO_SLOT = -1;

const EAST = 1;
const SOUTH = 2;
const WEST = 3;

/**
 * Finds a T-spin by the look of the surface, which is far quicker than moving a T there. Patterns
 * read upward from the slot's lowest row, last bit first. `side` is where the T comes from, `x` is
 * the column of its stem or its back, and each of the two shapes has a mirror image:
 *
 *      ..#      ..#
 *      ttt      ...
 *      #t#       #t#
 *                tt
 *                #t#
 */
function slotAt(columns: Columns, x: number, side: number): Move {
  const near = columns[x + side];
  const lip = heightOf(near);
  const isAtWall = x - side < 0 || x - side >= WIDTH;
  const far = isAtWall ? -1 : columns[x - side];
  if (lip >= 1 && columns[x] >> (lip - 1) === 0 && ((far >> (lip - 1)) & 0b111) === 0b101) {
    return makeMove(T, SOUTH, x - 1, lip - 1, FULL);
  }
  const y = lip - 3;
  const approach = x + 2 * side;
  const isTwist =
    y >= 0 &&
    near >> y === 0b101 &&
    ((columns[x] >> y) & 0b11111) === 0b10000 &&
    ((far >> y) & 0b101) === 0b101 &&
    approach >= 0 &&
    approach < WIDTH &&
    columns[approach] >> lip === 0;
  return isTwist ? makeMove(T, side > 0 ? EAST : WEST, Math.min(x, x + side), y, FULL) : NO_SLOT;
}

export function findSlot(columns: Columns): Move {
  for (let x = 1; x < WIDTH; x++) {
    const fromLeft = slotAt(columns, x, -1);
    if (fromLeft !== NO_SLOT) return fromLeft;
    const fromRight = slotAt(columns, x - 1, 1);
    if (fromRight !== NO_SLOT) return fromRight;
  }
  return NO_SLOT;
}
