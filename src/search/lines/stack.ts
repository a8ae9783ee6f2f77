import { WIDTH } from '../../engine/lines/player.ts';
import { below, countBits, heightOf, type Columns } from './columns.ts';
import { WEIGHTS } from './weights.ts';

const WALL = 32;
/** Cells further above a hole than this make it no harder to reach. */
const DEEPEST_COVER = 5;

/** The height of column x is at x + 2, between two columns of wall on either side. */
const heights = new Int32Array(WIDTH + 4).fill(WALL);
const heightAt = (x: number) => heights[x + 2];

function valueHeight(tallest: number, middle: number): number {
  const crowding = Math.max(0, middle - 8);
  return (
    WEIGHTS.height * tallest +
    WEIGHTS.heightOver10 * Math.max(0, tallest - 10) +
    WEIGHTS.heightOver15 * Math.max(0, tallest - 15) +
    WEIGHTS.middleOver8 * crowding * crowding
  );
}

function valueHoles(columns: Columns): number {
  let value = 0;
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) {
    const covered = ~columns[x] & below(heightAt(x));
    if (covered === 0) continue;
    // A piece can slide under an overhang where two columns to one side are open to the sky.
    const left = Math.max(heightAt(x - 1), heightAt(x - 2));
    const right = Math.max(heightAt(x + 1), heightAt(x + 2));
    const holes = covered & below(Math.min(left, right, heightAt(x)));
    const cover = Math.min(heightAt(x) - heightOf(covered), DEEPEST_COVER);
    value += WEIGHTS.hole * countBits(holes) + WEIGHTS.overhang * countBits(covered ^ holes);
    value += WEIGHTS.cellOverHole * cover;
    rows |= holes;
  }
  return value + WEIGHTS.rowWithHole * countBits(rows);
}

function valueSurface(columns: Columns, well: number): number {
  const { step } = WEIGHTS;
  let value = WEIGHTS.well[Math.min(well, WIDTH - 1 - well)];
  let readyRows = -1;
  let previous = heightAt(well === 0 ? 1 : 0);
  let hasNotch = false;
  for (let x = 0; x < WIDTH; x++) {
    const height = heightAt(x);
    const depth = Math.min(heightAt(x - 1), heightAt(x + 1)) - height;
    if (depth > 0 && heightAt(x - 1) === heightAt(x + 1)) {
      hasNotch ||= isRoofable(x - 2, height + depth) || isRoofable(x + 2, height + depth);
    }
    if (x === well) continue;
    const rise = Math.abs(height - previous);
    if (rise > 0) value += rise > 3 ? step[2] + step[3] * (rise - 3) : step[rise - 1];
    if (depth > 1) value += WEIGHTS.shaft * (depth - 1);
    readyRows &= columns[x];
    previous = height;
  }
  const ready = countBits((readyRows >> heightAt(well)) & 15);
  return value + WEIGHTS.readyRow * ready + (hasNotch ? WEIGHTS.notch : 0);
}

/** Whether a piece on column x could hang over a notch whose lips are at `lip`. */
const isRoofable = (x: number, lip: number) => heightAt(x) - lip <= 1 && heightAt(x) - lip >= -1;

/** How good the stack is to build on, if `garbage` more rows were under it. */
export function valueStack(columns: Columns, garbage: number): number {
  let tallest = 0;
  let well = 0;
  // The walls count as filled, so that every row has at least two transitions. Those are left out.
  let transitions = -countBits(columns[0]) - countBits(columns[WIDTH - 1]);
  for (let x = 0; x < WIDTH; x++) {
    const height = (heights[x + 2] = heightOf(columns[x]));
    tallest = Math.max(tallest, height);
    if (height < heightAt(well)) well = x;
    if (x > 0) transitions += countBits(columns[x] ^ columns[x - 1]);
  }
  const middle = Math.max(heightAt(3), heightAt(4), heightAt(5), heightAt(6));
  return (
    valueHeight(tallest + garbage, middle + garbage) +
    valueHoles(columns) +
    valueSurface(columns, well) +
    WEIGHTS.rowTransition * transitions
  );
}
