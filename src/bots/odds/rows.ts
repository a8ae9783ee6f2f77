import { stackHeight, type Field } from '../../engine/field.ts';
import { CELLS_A_PIECE } from '../../engine/lines/piece.ts';

/** The most rows that a perfect clear is looked for in. */
export const MOST_ROWS = 6;

/** How many pieces fill the lowest rows. It is a fraction if none can. */
export const piecesToClear = (field: Field, rows: number): number =>
  field.slice(0, rows).join('').replace(/[^.]/g, '').length / CELLS_A_PIECE;

/** The numbers of rows that hold the whole stack, and that whole pieces could fill. */
export const clearableRows = (field: Field): number[] =>
  Array.from({ length: MOST_ROWS }, (_, y) => y + 1).filter(
    (rows) => rows >= stackHeight(field) && Number.isInteger(piecesToClear(field, rows)),
  );
