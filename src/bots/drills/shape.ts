// Turns pictures of a field, such as an opener's or the pages of a fumen, into pieces to place.
import {
  blocksOf,
  cellAt,
  EMPTY,
  keyOfBlocks,
  makeField,
  mirroredKind,
  mirroredRow,
  withBlocks,
  type Block,
  type Field,
} from '../../engine/field.ts';
import { GARBAGE } from '../../engine/lines/garbage.ts';
import { fullRows } from '../../engine/lines/lock.ts';
import { CELLS_A_PIECE } from '../../engine/lines/piece.ts';
import { FIELD_HEIGHT, WIDTH } from '../../engine/lines/player.ts';
import { piecesOver } from '../puzzles/stacker.ts';
import type { Shape, ShapePiece } from './exercise.ts';
import { picturesOf, SPIN_MARK, type OpenerName } from './openers.ts';

/** A set of pieces is the bits of one number. */
const MOST_PIECES = 30;
/** Room for all the rows that so many pieces can clear. */
const ROWS = FIELD_HEIGHT + MOST_PIECES;

/** Pieces as they lie on the field that the earlier stages have left. */
export type Stage = { blocks: Block[]; spin?: 'mini' | 'full' }[];

/** Divides coloured cells into tetrominoes of their colours. Null if that cannot be done. */
export function piecesAmong(cells: readonly Block[]): Block[][] | null {
  const indexes = new Map(cells.map((cell, index) => [keyOfBlocks([cell]), index]));
  const coversByCell = cells.map((cell) =>
    piecesOver(cell.kind, cell)
      .map((piece) => ({ piece, taken: piece.map((block) => indexes.get(keyOfBlocks([block]))) }))
      .filter(({ taken }) => !taken.includes(undefined)),
  );
  // A patch of one colour can be divided in millions of ways that all leave the same cells over.
  const deadEnds = new Set<string>();

  function divide(left: number[]): Block[][] | null {
    if (left.length === 0) return [];
    const key = String.fromCharCode(...left);
    if (deadEnds.has(key)) return null;
    for (const { piece, taken } of coversByCell[left[0]]) {
      const rest = left.filter((index) => !taken.includes(index));
      const others = rest.length === left.length - piece.length && divide(rest);
      if (others) return [piece, ...others];
    }
    deadEnds.add(key);
    return null;
  }
  return divide([...cells.keys()]);
}

/** The start with these pieces on it, and its full rows still there. */
export const pictureWith = ({ start }: Shape, pieces: readonly ShapePiece[]): Field =>
  withBlocks(
    [...start, ...makeField(WIDTH, ROWS - start.length)],
    pieces.flatMap(({ blocks }) => blocks),
  );

export function withStage(shape: Shape, added: Stage): Shape {
  const picture = pictureWith(shape, shape.pieces);
  const rows = picture.flatMap((row, y) => (row.includes(EMPTY) ? y : []));
  const stage = (shape.pieces.at(-1)?.stage ?? -1) + 1;
  const pieces = added.map(({ blocks }) => ({
    stage,
    blocks: blocks.map((block) => ({ ...block, y: rows[block.y] })),
  }));
  const full = fullRows(pictureWith(shape, [...shape.pieces, ...pieces]));
  const withSpins = pieces.map((piece, at) => {
    const kind = added[at].spin;
    const lines = full.filter((row) => piece.blocks.some(({ y }) => y === row)).length;
    return kind ? { ...piece, spin: { kind, lines } } : piece;
  });
  return { ...shape, pieces: [...shape.pieces, ...withSpins] };
}

export const shapeOn = (start: Field): Shape => ({ kind: 'shape', start, pieces: [] });

function stageOf(picture: Field): Stage {
  const cells = blocksOf(picture).filter(({ kind }) => kind !== GARBAGE);
  const slot = cells
    .filter(({ kind }) => kind === SPIN_MARK)
    .map((cell) => ({ ...cell, kind: 'T' }));
  const stacked = piecesAmong(cells.filter(({ kind }) => kind !== SPIN_MARK)) ?? [];
  return [
    ...stacked.map((blocks) => ({ blocks })),
    ...(slot.length > 0 ? [{ blocks: slot, spin: 'full' as const }] : []),
  ];
}

export const shapeOfOpener = (name: OpenerName): Shape =>
  picturesOf(name).map(stageOf).reduce(withStage, shapeOn([]));

export type ShapeProblem = 'notPieces' | 'tooManyPieces';

/**
 * The first page's grey cells are the start, and each page adds the coloured cells that are new on
 * it. It ends at a page that does not follow from the one before.
 */
export function shapeOfPages(
  pages: readonly { field: Field; piece: Block[] }[],
): Shape | ShapeProblem {
  const isPlayed = pages.some(({ piece }) => piece.length > 0);
  const [{ field: first }] = pages;
  let shape = shapeOn(isPlayed ? first : first.map((row) => row.replace(/[^X]/g, EMPTY)));
  for (const { field, piece } of pages) {
    const left = pictureWith(shape, shape.pieces).filter((row) => row.includes(EMPTY));
    const added = blocksOf(field).filter(({ x, y }) => cellAt(left, x, y) === EMPTY);
    const isKept = blocksOf(left).every(({ x, y }) => cellAt(field, x, y) !== EMPTY);
    if (!isKept || added.some(({ kind }) => kind === GARBAGE)) break;
    const count = shape.pieces.length + (added.length + piece.length) / CELLS_A_PIECE;
    if (count > MOST_PIECES) return 'tooManyPieces';
    const pieces = piecesAmong(added);
    if (!pieces) return 'notPieces';
    if (piece.length > 0) pieces.push(piece);
    shape = withStage(
      shape,
      pieces.map((blocks) => ({ blocks })),
    );
  }
  // A fumen that is played a piece a page is practised a bag at a time.
  const pieces = shape.pieces.map((piece, at) =>
    isPlayed ? { ...piece, stage: Math.floor(at / 7) } : piece,
  );
  return pieces.length > 0 ? { ...shape, pieces } : 'notPieces';
}

export const mirroredShape = ({ kind, start, pieces }: Shape): Shape => ({
  kind,
  start: start.map(mirroredRow),
  pieces: pieces.map((piece) => ({
    ...piece,
    blocks: piece.blocks.map(({ x, y, kind }) => ({
      x: WIDTH - 1 - x,
      y,
      kind: mirroredKind(kind),
    })),
  })),
});
