export const EMPTY = '.';

/** One string a row and one letter a cell, from the floor upward. Never changed in place. */
export type Field = readonly string[];

/** x counts from the left wall and y from the floor. */
export interface Point {
  x: number;
  y: number;
}

export interface Block extends Point {
  kind: string;
}

export const widthOf = (field: Field): number => field[0].length;

export const isBlank = (row: string): boolean => !/[^.]/.test(row);

/** `rows` read like board text: from the top down, the last one on the floor. */
export function makeField(width: number, height: number, rows: readonly string[] = []): Field {
  return Array.from({ length: height }, (_, y) => rows.at(-1 - y) ?? EMPTY.repeat(width));
}

/** The reverse of `makeField`, without the empty rows at the top. */
export function rowsOf(field: Field): string[] {
  return field.slice(0, stackHeight(field)).reverse();
}

export function stackHeight(field: Field): number {
  return field.findLastIndex((row) => !isBlank(row)) + 1;
}

export const columnHeights = (field: Field): number[] =>
  Array.from(field[0], (_, x) => field.findLastIndex((row) => row[x] !== EMPTY) + 1);

/** Undefined outside the field. */
export function cellAt(field: Field, x: number, y: number): string | undefined {
  return y >= 0 && y < field.length ? field[y][x] : undefined;
}

/** Whether these cells and all those over them are empty, so that a plain drop can fill them. */
export const isOpenAbove = (field: Field, cells: readonly Point[]): boolean =>
  cells.every(({ x, y }) => field.slice(y).every((row) => row[x] === EMPTY));

export function blocksOf(field: Field): Block[] {
  const blocks: Block[] = [];
  field.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== EMPTY) blocks.push({ x, y, kind: row[x] });
    }
  });
  return blocks;
}

/** Blocks outside the field are left out. */
export function withBlocks(field: Field, blocks: readonly Block[]): Field {
  const rows = [...field];
  for (const { x, y, kind } of blocks) {
    if (cellAt(field, x, y)) rows[y] = rows[y].slice(0, x) + kind + rows[y].slice(x + 1);
  }
  return rows;
}

export function without(field: Field, points: readonly Point[]): Field {
  return withBlocks(
    field,
    points.map(({ x, y }) => ({ x, y, kind: EMPTY })),
  );
}

/** Equal for the same blocks in any order. */
export const keyOfBlocks = (blocks: readonly Block[]): string =>
  blocks
    .map(({ x, y, kind }) => `${x},${y}${kind}`)
    .sort()
    .join();

export function moved<T extends Point>(point: T, dx: number, dy: number): T {
  // V8 copies an object several times faster if nothing is added in the same literal.
  const copy = { ...point };
  copy.x += dx;
  copy.y += dy;
  return copy;
}

/** Letters that trade places in a mirror. No other game uses them. */
const MIRRORED: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export const mirroredKind = (kind: string): string => MIRRORED[kind] ?? kind;

export const mirroredRow = (row: string): string => [...row].map(mirroredKind).reverse().join('');
