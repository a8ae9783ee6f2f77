import { WIDTH } from '../../engine/lines/player.ts';
import { below, countBits, heightOf, type Columns } from './columns.ts';
import type { Weights } from './weights.ts';

const WALL = 64;
/** Cells further above a hole than this make it no harder to reach. */
const DEEPEST_COVER = 5;
const DEEPEST_WELL = 8;

/** The height of column x is at x + 2, between two columns of wall on either side. */
const heights = new Int32Array(WIDTH + 4).fill(WALL);

/**
 * `n`, or 0 if it is negative: the sign, spread over every bit, masks it. Heights are too irregular
 * for a processor to predict, so this is much quicker than the branch in `Math.max`.
 */
const positive = (n: number) => n & ~(n >> 31);
const least = (a: number, b: number) => a - positive(a - b);
const most = (a: number, b: number) => a + positive(b - a);

function valueHeight(tallest: number, garbage: number, weights: Weights): number {
  const height = tallest + garbage;
  const middle = most(most(heights[5], heights[6]), most(heights[7], heights[8]));
  const crowding = positive(middle + garbage - 8);
  return (
    weights.height * height +
    weights.heightOver15 * positive(height - 15) +
    weights.middleOver8 * crowding * crowding +
    weights.lowAtWalls * (2 * tallest - heights[2] - heights[WIDTH + 1])
  );
}

/** `roofed` has a bit for each column with an empty cell under its top. */
function valueHoles(columns: Columns, roofed: number, weights: Weights): number {
  let value = 0;
  let rows = 0;
  while (roofed !== 0) {
    const x = heightOf(roofed) - 1;
    roofed ^= 1 << x;
    const height = heights[x + 2];
    const covered = ~columns[x] & below(height);
    // A piece can slide under an overhang where two columns to one side are open to the sky.
    const open = least(most(heights[x], heights[x + 1]), most(heights[x + 3], heights[x + 4]));
    const holes = covered & below(least(open, height));
    value += weights.hole * countBits(holes) + weights.overhang * countBits(covered ^ holes);
    value += weights.holeUnderHole * countBits(holes & (holes >> 1));
    value += weights.cellOverHole * least(height - heightOf(covered), DEEPEST_COVER);
    rows |= holes;
  }
  if (rows === 0) return value;
  const top = heightOf(rows);
  let buried = 0;
  for (let x = 0; x < WIDTH; x++) {
    buried += positive(heights[x + 2] - top) * (~(columns[x] >> (top - 1)) & 1);
  }
  const count = countBits(rows);
  value += weights.rowWithHole * count + weights.rowToDig * positive(count - 2);
  return value + weights.cellOverTopHole * buried;
}

/** Whether the well has level lips, and a column beyond from which a piece could roof it. */
function isNotch(well: number): boolean {
  const lip = heights[well + 1];
  if (lip !== heights[well + 3]) return false;
  return Math.abs(heights[well] - lip) <= 1 || Math.abs(heights[well + 4] - lip) <= 1;
}

function valueSurface(columns: Columns, well: number, weights: Weights): number {
  const { step, cliff, shaft } = weights;
  const floor = heights[well + 2];
  let value = 0;
  let cliffs = 0;
  let shafts = 0;
  // The well is left out, as if its two sides were neighbours.
  const first = well === 0 ? 1 : 0;
  let readyRows = columns[first];
  let previous = heights[first + 2];
  let fall = WALL;
  for (let x = first + 1; x < WIDTH; x++) {
    if (x === well) continue;
    const height = heights[x + 2];
    const rise = positive(height - previous);
    shafts += positive(least(fall, rise) - 1);
    fall = rise + previous - height;
    const excess = positive(rise + fall - 3);
    value += step[rise + fall - excess];
    cliffs += excess;
    readyRows &= columns[x];
    previous = height;
  }
  return (
    value +
    cliff * cliffs +
    shaft * (shafts + positive(fall - 1)) +
    weights.well[least(well, WIDTH - 1 - well)] +
    weights.wellDepth * least(least(heights[well + 1], heights[well + 3]) - floor, DEEPEST_WELL) +
    weights.readyRow * countBits((readyRows >> floor) & 0b1111) +
    (isNotch(well) ? weights.notch : 0)
  );
}

/** How good the stack is to build on, if `garbage` more rows were under it. */
export function valueStack(columns: Columns, garbage: number, weights: Weights): number {
  let used = 0;
  let roofed = 0;
  // A height with its column in the low bits, so that the least of them names the well.
  let lowest = WALL << 4;
  for (let x = 0; x < WIDTH; x++) {
    const column = columns[x];
    const height = (heights[x + 2] = heightOf(column));
    used |= column;
    // The sign bit tells whether a solid column of this height would be a greater number.
    roofed |= ((column - below(height)) >>> 31) << x;
    lowest = least(lowest, (height << 4) | x);
  }
  return (
    valueHeight(heightOf(used), garbage, weights) +
    valueHoles(columns, roofed, weights) +
    valueSurface(columns, lowest & 15, weights)
  );
}
