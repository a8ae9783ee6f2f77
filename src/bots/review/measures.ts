import { spawnPoint } from '../../engine/chains/pair.ts';
import { NUISANCE } from '../../engine/chains/resolve.ts';
import {
  blocksOf,
  cellAt,
  columnHeights,
  EMPTY,
  type Field,
  type Point,
} from '../../engine/field.ts';
import { sumOf } from '../../engine/table.ts';
import { readyChain } from '../ready-chain.ts';

/** Each column as text, from the floor to its top block. */
const columnsOf = (field: Field): string[] =>
  Array.from(field[0], (_, x) =>
    field
      .map((row) => row[x])
      .join('')
      .replace(/\.+$/, ''),
  );

/** Empty cells with a block somewhere above. */
export const holes = (field: Field): number => sumOf(columnHeights(field)) - blocksOf(field).length;

/** Blocks with a hole somewhere below. */
export const blocksOverHoles = (field: Field): number =>
  sumOf(columnsOf(field).map((column) => column.replace(/^[^.]*|\./g, '').length));

/** The steps up and down between neighbouring columns. */
export const roughness = (field: Field): number =>
  sumOf(columnHeights(field).map((height, x, all) => Math.abs(height - (all[x + 1] ?? height))));

/** The gap of each row that lacks one block, in a column that is open above it. */
export function wellCells(field: Field): Point[] {
  const heights = columnHeights(field);
  return field.flatMap((row, y) => {
    const x = row.indexOf(EMPTY);
    return x === row.lastIndexOf(EMPTY) && heights[x] <= y ? { x, y } : [];
  });
}

export const readyRows = (field: Field): number => wellCells(field).length;

/** Free cells in the column where pairs appear. */
export function roomAtSpawn(field: Field): number {
  const { x, y } = spawnPoint(field);
  return y + 1 - columnHeights(field)[x];
}

/** Pairs of touching blobs of one colour. */
export const bonds = (field: Field): number =>
  blocksOf(field)
    .flatMap(({ x, y, kind }) =>
      kind === NUISANCE ? [] : [cellAt(field, x + 1, y) === kind, cellAt(field, x, y + 1) === kind],
    )
    .filter(Boolean).length;

export const chainInReach = (field: Field): number => readyChain(field).links.length;

/** The cells that `holes` counts, in a field whose full rows have not gone yet. */
export function holeCells(field: Field): Point[] {
  const isRoof = (row: string, x: number) => row[x] !== EMPTY && row.includes(EMPTY);
  return field.flatMap((row, y) =>
    [...row].flatMap((kind, x) =>
      kind === EMPTY && field.slice(y).some((above) => isRoof(above, x)) ? { x, y } : [],
    ),
  );
}
