// A well in words, for a player who cannot see it.
import {
  blocksOf,
  cellAt,
  columnHeights,
  EMPTY,
  isBlank,
  keyOfBlocks,
  withBlocks,
  type Block,
  type Field,
  type Point,
} from '../../engine/field.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { sumOf } from '../../engine/table.ts';
import type { View } from '../../engine/well.ts';
import { nameOfCell } from '../../words/names.ts';
import { t } from '../../words/translate.ts';

/** All that a reading is made from. `marked` are the cells of a hint or of a shape to build. */
export interface Scene {
  game: GameName;
  view: View;
  marked: readonly Block[];
}

type Phrase = string | false | null | undefined;

const list = (phrases: Phrase[]) => phrases.filter(Boolean).join(t('common.comma'));

export const sentences = (phrases: Phrase[]): string =>
  phrases.filter(Boolean).join(t('common.stop'));

/** The first and the last column or row of some cells, counted from 1. */
function span(cells: readonly Point[], axis: keyof Point): [number, number] {
  const places = cells.map((cell) => cell[axis] + 1);
  return [Math.min(...places), Math.max(...places)];
}

const columns = (from: number, to = from) =>
  t(from === to ? 'reader.column' : 'reader.columns', { from, to });
const rows = (from: number, to = from) =>
  t(from === to ? 'reader.row' : 'reader.rows', { from, to });

const columnsOf = (cells: readonly Point[]) => columns(...span(cells, 'x'));
const rowsOf = (cells: readonly Point[]) => rows(...span(cells, 'y'));
const isPair = (game: GameName) => SPECS[game].lettersPerPiece > 1;

const gapsIn = (field: Field): number => sumOf(columnHeights(field)) - blocksOf(field).length;

function landing({ game, view: { field, ghost, popPreview }, marked }: Scene): Phrase[] {
  if (ghost.length === 0) return [];
  const marks = new Set(marked.map((block) => keyOfBlocks([block])));
  const onTheMark =
    ghost.every((block) => marks.has(keyOfBlocks([block]))) && t('reader.onTheMark');
  if (isPair(game)) {
    const isOneStack = ghost[0].kind === ghost[1].kind && ghost[0].x === ghost[1].x;
    const blobs = isOneStack
      ? [t('reader.lands', { rows: rowsOf(ghost) })]
      : ghost.map((blob) =>
          t('reader.blobLands', { blob: nameOfCell(game, blob.kind), rows: rowsOf([blob]) }),
        );
    return [
      ...blobs,
      popPreview.length > 0 && t('reader.pops', { blobs: popPreview.length }),
      onTheMark,
    ];
  }
  const left = withBlocks(field, ghost).filter((row) => row.includes(EMPTY));
  const [filled, gaps] = [field.length - left.length, gapsIn(left) - gapsIn(field)];
  return [
    t('reader.lands', { rows: rowsOf(ghost) }),
    filled > 0 && t('reader.fills', { rows: filled }),
    gaps > 0 && t('reader.covers', { cells: gaps }),
    onTheMark,
  ];
}

/** After a move sideways: where the piece is, and what a drop would do. */
export const readPlace = (scene: Scene): string =>
  list([columnsOf(scene.view.piece), ...landing(scene)]);

export function readPiece(scene: Scene): string {
  const {
    game,
    view: { piece, facing },
  } = scene;
  if (piece.length === 0) return t('reader.noPiece');
  const [first, second] = piece.map(({ kind }) => nameOfCell(game, kind));
  const name = isPair(game)
    ? t('reader.pair', { first, second, side: t(`reader.sides.${facing}`) })
    : list([first, t(`reader.facings.${facing}`)]);
  return list([name, readPlace(scene)]);
}

/** After a soft drop. */
export const readDepth = ({ view }: Scene, isResting: boolean): string =>
  list([t('reader.now', { rows: rowsOf(view.piece) }), isResting && t('reader.landed')]);

/** Column by column, with each kind of cell by itself. */
export function readCells(game: GameName, blocks: readonly Block[]): string {
  const sorted = blocks.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const kinds = [...new Set(sorted.map(({ kind }) => kind))];
  return sentences(
    kinds.map((kind) => {
      const runs: Block[][] = [];
      for (const block of sorted.filter((each) => each.kind === kind)) {
        const last = runs.at(-1)?.at(-1);
        if (last?.x === block.x && last.y === block.y - 1) runs[runs.length - 1].push(block);
        else runs.push([block]);
      }
      return list([
        nameOfCell(game, kind),
        ...runs.map((run) => `${columnsOf(run)} ${rowsOf(run)}`),
      ]);
    }),
  );
}

export const readMarks = ({ game, marked }: Scene): string =>
  marked.length > 0 ? t('reader.marked', { cells: readCells(game, marked) }) : '';

export const readHeights = ({ view }: Scene): string =>
  t('reader.heights', { heights: list(columnHeights(view.field).map(String)) });

/** Like cells that follow one another are counted, as in "3 red, green". */
function readLine(game: GameName, cells: string): string {
  const runs = cells.match(/(.)\1*/g) ?? [EMPTY];
  return list(
    runs.map((run) => {
      const name = nameOfCell(game, run[0]);
      return run.length > 1 ? t('reader.run', { count: run.length, cell: name }) : name;
    }),
  );
}

/** From the floor to its top block. */
export function readColumn({ game, view: { field } }: Scene, x: number): string {
  const cells = Array.from({ length: columnHeights(field)[x] }, (_, y) => cellAt(field, x, y));
  return t('reader.named', { name: columns(x + 1), text: readLine(game, cells.join('')) });
}

/** Where colours do not matter, a row is told by its gaps. */
export function readRow({ game, view }: Scene, y: number): string {
  const row = view.field[y];
  const gaps = [...row.matchAll(/\.+/g)].map(({ index, 0: gap }) =>
    columns(index + 1, index + gap.length),
  );
  const isByGaps = !isPair(game) && gaps.length > 0 && !isBlank(row);
  return t('reader.named', {
    name: rows(y + 1),
    text: isByGaps ? t('reader.emptyAt', { columns: list(gaps) }) : readLine(game, row),
  });
}

export function readQueue({ game, view: { queue, hold } }: Scene): string {
  const nameOf = (piece: string) => [...piece].map((kind) => nameOfCell(game, kind)).join(' ');
  return sentences([
    t('reader.next', { pieces: list(queue.map(nameOf)) || t('reader.none') }),
    hold && t('reader.hold', { piece: hold.piece ?? t('reader.none') }),
  ]);
}
