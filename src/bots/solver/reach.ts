import { fits, spawnPoint, swapped, turned, type Pair } from '../../engine/chains/pair.ts';
import { NUISANCE } from '../../engine/chains/resolve.ts';
import { EMPTY, moved } from '../../engine/field.ts';

/** A pair's landing as one number: 4 times the axis blob's column, and its facing. */
export const axisColumnOf = (move: number): number => move >> 2;
export const childColumnOf = (move: number): number => (move >> 2) + [0, 1, 0, -1][move & 3];
export const isChildBelow = (move: number): boolean => (move & 3) === 2;

/** Only the top of a field can stand in a pair's way: the hidden row, and the two under it. */
const TOP_ROWS = 3;

export interface Reach {
  all: number[];
  /** For a pair of one colour, which is the same turned over. */
  oneColour: number[];
}

function explore(tops: number[]): Reach {
  const field = Array.from({ length: TOP_ROWS }, (_, y) =>
    tops.map((top) => (y < top ? NUISANCE : EMPTY)).join(''),
  );
  const seen = new Set<string>();
  const moves = new Set<number>();
  const pairs: (Pair | null)[] = [{ ...spawnPoint(field), colours: '', facing: 0 }];
  // The loop also visits the pairs that it adds.
  for (const pair of pairs) {
    const state = `${pair?.x} ${pair?.y} ${pair?.facing}`;
    if (!pair || !fits(field, pair) || seen.has(state)) continue;
    seen.add(state);
    moves.add(4 * pair.x + pair.facing);
    pairs.push(moved(pair, -1, 0), moved(pair, 1, 0));
    for (const quarters of [1, 3]) {
      pairs.push(turned(field, pair, quarters) ?? (pair.facing % 2 ? null : swapped(field, pair)));
    }
  }
  const all = [...moves];
  const turnedOver = (move: number) => 4 * childColumnOf(move) + ((move + 2) & 3);
  return { all, oneColour: all.filter((move) => (move & 3) < 2 || !moves.has(turnedOver(move))) };
}

/** Tells where a new pair can land among columns of any heights, and remembers its answers. */
export function makeReach(visibleRows: number): (heights: Uint8Array) => Reach {
  const known = new Map<number, Reach>();
  const topOf = (height: number) => Math.max(0, height - (visibleRows + 1 - TOP_ROWS));
  return (heights) => {
    const key = heights.reduce((sum, height) => sum * (TOP_ROWS + 1) + topOf(height), 0);
    const reach = known.get(key) ?? explore(Array.from(heights, topOf));
    known.set(key, reach);
    return reach;
  };
}
