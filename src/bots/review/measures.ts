import { spawnPoint } from '../../engine/chains/pair.ts';
import { NUISANCE, resolve } from '../../engine/chains/resolve.ts';
import { blocksOf, cellAt, EMPTY, isBlank, withBlocks, type Field } from '../../engine/field.ts';
import { WELL_HEIGHT } from '../../engine/lines/player.ts';

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Each column as text, from the floor to its top block. */
const columnsOf = (field: Field): string[] =>
  Array.from(field[0], (_, x) =>
    field
      .map((row) => row[x])
      .join('')
      .replace(/\.+$/, ''),
  );

const heightsOf = (field: Field): number[] => columnsOf(field).map(({ length }) => length);

/** Empty cells with a block somewhere above. */
export const holes = (field: Field): number => columnsOf(field).join('').split(EMPTY).length - 1;

/** Blocks with a hole somewhere below. */
export const blocksOverHoles = (field: Field): number =>
  sum(columnsOf(field).map((column) => column.replace(/^[^.]*|\./g, '').length));

/** The steps up and down between neighbouring columns. */
export const roughness = (field: Field): number =>
  sum(heightsOf(field).map((height, x, all) => Math.abs(height - (all[x + 1] ?? height))));

/** Rows that lack one block, in a column that is open above it. */
export function readyRows(field: Field): number {
  const heights = heightsOf(field);
  return field.filter((row, y) => {
    const x = row.indexOf(EMPTY);
    return x === row.lastIndexOf(EMPTY) && heights[x] <= y;
  }).length;
}

/** Whether the stack has reached the cells where tetrominoes appear. */
export const blocksEntry = (field: Field): boolean => !isBlank(field[WELL_HEIGHT].slice(3, 7));

/** Free cells in the column where pairs appear. */
export function roomAtSpawn(field: Field): number {
  const { x, y } = spawnPoint(field);
  return y + 1 - heightsOf(field)[x];
}

/** Pairs of touching blobs of one colour. */
export const bonds = (field: Field): number =>
  blocksOf(field)
    .flatMap(({ x, y, kind }) =>
      kind === NUISANCE ? [] : [cellAt(field, x + 1, y) === kind, cellAt(field, x, y + 1) === kind],
    )
    .filter(Boolean).length;

/** The longest chain that one or two blobs of a colour, dropped in one column, would set off. */
export function chainInReach(field: Field): number {
  const colours = [...new Set(field.join(''))].filter((kind) => ![EMPTY, NUISANCE].includes(kind));
  const chains = heightsOf(field).flatMap((y, x) =>
    colours.map((kind) => {
      const one = withBlocks(field, [{ x, y, kind }]);
      const linksIn = (each: Field) => resolve(each).links.length;
      return linksIn(one) || linksIn(withBlocks(one, [{ x, y: y + 1, kind }]));
    }),
  );
  return Math.max(0, ...chains);
}
