import { cellAt, EMPTY, moved, widthOf, type Block, type Field, type Point } from '../field.ts';
import { visibleRows } from './resolve.ts';

/** x and y are the axis blob's. */
export interface Pair extends Point {
  /** The axis, then the child. */
  colours: string;
  /** Where the child sits: 0 above, 1 right, 2 below, 3 left. */
  facing: number;
}

// prettier-ignore
const CHILD_OFFSETS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

export function spawnPoint(field: Field): Point {
  return { x: Math.floor((widthOf(field) - 1) / 2), y: visibleRows(field) - 1 };
}

export function blobsOfPair({ x, y, colours, facing }: Pair): Block[] {
  const [dx, dy] = CHILD_OFFSETS[facing];
  return [
    { x, y, kind: colours[0] },
    { x: x + dx, y: y + dy, kind: colours[1] },
  ];
}

/** The child may stick out above the field, but never the axis. */
export function fits(field: Field, pair: Pair): boolean {
  const [axis, child] = blobsOfPair(pair);
  return (
    cellAt(field, axis.x, axis.y) === EMPTY &&
    (child.y === field.length || cellAt(field, child.x, child.y) === EMPTY)
  );
}

export const isResting = (field: Field, pair: Pair): boolean => !fits(field, moved(pair, 0, -1));

export function dropped<T extends Pair>(field: Field, pair: T): T {
  while (!isResting(field, pair)) pair = moved(pair, 0, -1);
  return pair;
}

/** A blocked child pushes the axis the other way. Null if that is blocked too. */
export function turned(field: Field, pair: Pair, quarters: number): Pair | null {
  const inPlace = { ...pair, facing: (pair.facing + quarters) % 4 };
  const [dx, dy] = CHILD_OFFSETS[inPlace.facing];
  return [inPlace, moved(inPlace, -dx, -dy)].find((each) => fits(field, each)) ?? null;
}

/** The quick turn: the two blobs of an upright pair trade cells. */
export function swapped(field: Field, pair: Pair): Pair | null {
  const [, { x, y }] = blobsOfPair(pair);
  const result = { ...pair, x, y, facing: (pair.facing + 2) % 4 };
  return fits(field, result) ? result : null;
}
