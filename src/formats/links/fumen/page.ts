import type { Block } from '../../../engine/field.ts';
import { facingsOf, type Kind } from '../../../engine/lines/piece.ts';
import { SRS } from '../../../engine/lines/srs.ts';
import { CELLS, FLAGS, KINDS, ROWS, WIDTH } from './layout.ts';

export type Cells = readonly number[];

/** By a piece's stored turn, its quarter turns about the pivot. Symmetric pieces have fewer. */
const FACINGS: Partial<Record<string, string>> = { O: '1111', I: '0101', S: '2323', Z: '2121' };
const USUAL_FACINGS = '2103';

export const cellOf = ({ x, y }: Block): number => (ROWS - 1 - y) * WIDTH + x;

export function pieceAt(kind: string, turn: number, cell: number): Block[] {
  const x = cell % WIDTH;
  const y = ROWS - 1 - Math.floor(cell / WIDTH);
  const facing = Number((FACINGS[kind] ?? USUAL_FACINGS)[turn]);
  const shape = facingsOf(SRS.shapes[kind as Kind][0])[facing];
  return shape
    .map(([dx, dy]) => ({ x: x + dx, y: y + dy, kind }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

export const emptyCells = (count = CELLS): number[] => Array<number>(count).fill(0);

/** From the top, without the row under the floor. */
export const rowsIn = (cells: Cells): number[][] =>
  Array.from({ length: ROWS }, (_, row) => cells.slice(row * WIDTH, (row + 1) * WIDTH));

/** What a page leaves for the next to differ from. */
export function cellsAfter(cells: Cells, piece: readonly Block[], flags: number): Cells {
  if (flags & FLAGS.unlocked) return cells;
  const filled = [...cells];
  for (const block of piece) filled[cellOf(block)] = KINDS.indexOf(block.kind);
  const rows = rowsIn(filled).filter((row) => row.includes(0));
  let under = cells.slice(-WIDTH);
  if (flags & FLAGS.rise) {
    rows.push(under);
    under = emptyCells(WIDTH);
  }
  if (flags & FLAGS.mirror) for (const row of rows) row.reverse();
  return [...emptyCells(), ...rows.flat(), ...under].slice(-CELLS);
}
