import { EMPTY, type Field } from '../../engine/field.ts';
import { WIDTH } from '../../engine/lines/player.ts';
import { shapeIndexOf, xOf, yOf, type Move } from './move.ts';
import { SHAPE_COLUMNS } from './shapes.ts';

/** A field as one number a column, in which bit y is the cell in row y. */
export type Columns = Int32Array;

/** All that fit beside the sign bit. No piece that the search places comes near the rows above. */
const ROWS = 31;

/** Empty columns, with the room that `fill` needs beyond the last. */
export const makeColumns = (): Columns => new Int32Array(WIDTH + 3);

export function columnsOf(field: Field): Columns {
  const columns = new Int32Array(WIDTH);
  field.slice(0, ROWS).forEach((row, y) => {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) columns[x] |= 1 << y;
  });
  return columns;
}

export const heightOf = (column: number): number => 32 - Math.clz32(column);

/** The bits of all the rows under row `y`. */
export const below = (y: number): number => ~(-1 << y);

/** The empty cells under a column's top. */
export const coveredIn = (column: number): number => ~column & below(heightOf(column));

/** Sums the bits in pairs, then fours, then bytes; the product gathers the bytes in the top one. */
export function countBits(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The rows that hold any cell. */
export function usedRows(columns: Columns): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) rows |= columns[x];
  return rows;
}

/**
 * Adds the piece's cells, and gives the rows that are then full. It always touches four columns, to
 * spare a branch, so the array needs three more numbers after the last one.
 */
export function fill(columns: Columns, move: Move): number {
  const shape = shapeIndexOf(move) * 4;
  const left = xOf(move);
  const bottom = yOf(move);
  for (let i = 0; i < 4; i++) columns[left + i] |= SHAPE_COLUMNS[shape + i] << bottom;
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= columns[x];
  return full;
}

export function withoutRows(column: number, rows: number): number {
  // From the top down, so that the rows still to go keep their places.
  while (rows !== 0) {
    const kept = below(heightOf(rows) - 1);
    column = (column & kept) | ((column >> 1) & ~kept);
    rows &= kept;
  }
  return column;
}

export function removeRows(columns: Columns, rows: number): void {
  for (let x = 0; x < WIDTH; x++) columns[x] = withoutRows(columns[x], rows);
}
