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
import { nameOfCell } from '../../ui/words/cells.ts';
import { common } from '../../ui/words/common.ts';
import { readerWords } from './words.ts';

/** All that a reading is made from. `marked` are the cells of a hint or of a shape to build. */
export interface Scene {
  game: GameName;
  view: View;
  marked: readonly Block[];
}

type Phrase = string | false | null | undefined;

const list = (phrases: Phrase[]) => phrases.filter(Boolean).join(readerWords().comma);

export const sentences = (phrases: Phrase[]): string => phrases.filter(Boolean).join(common().stop);

/** The first and the last column or row of some cells, counted from 1. */
function span(cells: readonly Point[], axis: keyof Point): [number, number] {
  const places = cells.map((cell) => cell[axis] + 1);
  return [Math.min(...places), Math.max(...places)];
}

const columnsOf = (cells: readonly Point[]) => readerWords().columns(...span(cells, 'x'));
const rowsOf = (cells: readonly Point[]) => readerWords().rows(...span(cells, 'y'));
const isPair = (game: GameName) => SPECS[game].lettersPerPiece > 1;

const gapsIn = (field: Field): number => sumOf(columnHeights(field)) - blocksOf(field).length;

function landing({ game, view: { field, ghost, popPreview }, marked }: Scene): Phrase[] {
  if (ghost.length === 0) return [];
  const t = readerWords();
  const marks = new Set(marked.map((block) => keyOfBlocks([block])));
  const onTheMark = ghost.every((block) => marks.has(keyOfBlocks([block]))) && t.onTheMark;
  if (isPair(game)) {
    const isOneStack = ghost[0].kind === ghost[1].kind && ghost[0].x === ghost[1].x;
    const blobs = isOneStack
      ? [t.lands(rowsOf(ghost))]
      : ghost.map((blob) => t.blobLands(nameOfCell(game, blob.kind), rowsOf([blob])));
    return [...blobs, popPreview.length > 0 && t.pops(popPreview.length), onTheMark];
  }
  const left = withBlocks(field, ghost).filter((row) => row.includes(EMPTY));
  const [filled, gaps] = [field.length - left.length, gapsIn(left) - gapsIn(field)];
  return [
    t.lands(rowsOf(ghost)),
    filled > 0 && t.fills(filled),
    gaps > 0 && t.covers(gaps),
    onTheMark,
  ];
}

/** After a move sideways: where the piece is, and what a drop would do. */
export const readPlace = (scene: Scene): string =>
  list([columnsOf(scene.view.piece), ...landing(scene)]);

export function readPiece(scene: Scene): string {
  const [
    t,
    {
      game,
      view: { piece, facing },
    },
  ] = [readerWords(), scene];
  if (piece.length === 0) return t.noPiece;
  const [first, second] = piece.map(({ kind }) => nameOfCell(game, kind));
  const name = isPair(game)
    ? t.pair(first, second, t.sides[facing])
    : list([first, t.facings[facing]]);
  return list([name, readPlace(scene)]);
}

/** After a soft drop. */
export const readDepth = ({ view }: Scene, isResting: boolean): string =>
  list([readerWords().now(rowsOf(view.piece)), isResting && readerWords().landed]);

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
  marked.length > 0 ? readerWords().marked(readCells(game, marked)) : '';

export const readHeights = ({ view }: Scene): string =>
  readerWords().heights(list(columnHeights(view.field).map(String)));

/** Like cells that follow one another are counted, as in "3 red, green". */
function readLine(game: GameName, cells: string): string {
  const runs = cells.match(/(.)\1*/g) ?? [EMPTY];
  return list(
    runs.map((run) => {
      const name = nameOfCell(game, run[0]);
      return run.length > 1 ? readerWords().run(run.length, name) : name;
    }),
  );
}

/** From the floor to its top block. */
export function readColumn({ game, view: { field } }: Scene, x: number): string {
  const cells = Array.from({ length: columnHeights(field)[x] }, (_, y) => cellAt(field, x, y));
  const t = readerWords();
  return t.named(t.columns(x + 1), readLine(game, cells.join('')));
}

/** Where colours do not matter, a row is told by its gaps. */
export function readRow({ game, view }: Scene, y: number): string {
  const [t, row] = [readerWords(), view.field[y]];
  const gaps = [...row.matchAll(/\.+/g)].map(({ index, 0: gap }) =>
    t.columns(index + 1, index + gap.length),
  );
  const isByGaps = !isPair(game) && gaps.length > 0 && !isBlank(row);
  return t.named(t.rows(y + 1), isByGaps ? t.emptyAt(list(gaps)) : readLine(game, row));
}

export function readQueue({ game, view: { queue, hold } }: Scene): string {
  const t = readerWords();
  const nameOf = (piece: string) => [...piece].map((kind) => nameOfCell(game, kind)).join(' ');
  return sentences([
    t.next(list(queue.map(nameOf)) || t.none),
    hold && t.hold(hold.piece ?? t.none),
  ]);
}
