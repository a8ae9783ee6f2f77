// Stacks tetrominoes as a tidy player would. The bots are not used, since tuning them would change
// every puzzle.
import {
  cellAt,
  EMPTY,
  keyOfBlocks,
  moved,
  withBlocks,
  type Block,
  type Field,
  type Point,
  columnHeights,
} from '../../engine/field.ts';
import { KINDS } from '../../engine/lines/piece.ts';
import { SRS } from '../../engine/lines/srs.ts';
import { shuffled, type Random } from '../../engine/random.ts';

/** Marks a cell that is to stay empty. A piece may reach over it. */
export const KEPT_FREE = '-';
const MOST_TRIES = 300;

function fromCorner(blocks: Block[]): Block[] {
  const left = Math.min(...blocks.map(({ x }) => x));
  const bottom = Math.min(...blocks.map(({ y }) => y));
  return blocks.map((block) => moved(block, -left, -bottom));
}

/** The different ways in which a piece can lie, each with its corner at the origin. */
const SHAPES_OF: Record<string, Block[][]> = Object.fromEntries(
  KINDS.map((kind) => {
    const facings = SRS.shapes[kind].map((cells) =>
      fromCorner(cells.map(([x, y]) => ({ x, y, kind }))),
    );
    return [kind, [...new Map(facings.map((shape) => [keyOfBlocks(shape), shape])).values()]];
  }),
);

/** Every way for a piece of this kind to cover the cell, whatever else is there. */
export const piecesOver = (kind: string, { x, y }: Point): Block[][] =>
  SHAPES_OF[kind].flatMap((shape) =>
    shape.map((anchor) => shape.map((block) => moved(block, x - anchor.x, y - anchor.y))),
  );

/** Where a piece of this kind lands from above. */
export function dropsOn(field: Field, kind: string): Block[][] {
  const heights = columnHeights(field);
  return SHAPES_OF[kind].flatMap((shape) =>
    heights.slice(Math.max(...shape.map(({ x }) => x))).map((_, left) => {
      const bottom = Math.max(...shape.map(({ x, y }) => heights[left + x] - y));
      return shape.map((block) => moved(block, left, bottom));
    }),
  );
}

function liesFlush(field: Field, piece: Block[]): boolean {
  if (piece.some(({ x, y }) => cellAt(field, x, y) !== EMPTY)) return false;
  const under = piece
    .filter(({ x, y }) => !piece.some((other) => other.x === x && other.y === y - 1))
    .map(({ x, y }) => cellAt(field, x, y - 1));
  return !under.includes(EMPTY) && under.some((cell) => cell !== KEPT_FREE);
}

/** Pieces that cover the `needed` cells, lowest first, and stay inside `field`. Null if none were found. */
export function stacked(random: Random, field: Field, needed: readonly Point[]): Block[][] | null {
  let tries = 0;
  function from(stack: Field, pieces: Block[][]): Block[][] | null {
    const gap = needed.find(({ x, y }) => stack[y][x] === EMPTY);
    if (!gap) return pieces;
    if (++tries > MOST_TRIES) return null;
    // The kinds that have been used least go first, much as bags would deal them.
    const uses = (kind: string) => pieces.filter(([block]) => block.kind === kind).length;
    for (const kind of shuffled(random, KINDS).sort((a, b) => uses(a) - uses(b))) {
      const fitting = piecesOver(kind, gap).filter((piece) => liesFlush(stack, piece));
      for (const piece of shuffled(random, fitting)) {
        const all = from(withBlocks(stack, piece), [...pieces, piece]);
        if (all) return all;
      }
    }
    return null;
  }
  return from(field, []);
}
