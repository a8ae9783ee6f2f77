import { fieldOf } from '../../engine/board.ts';
import {
  EMPTY,
  mirroredKind,
  mirroredRow,
  rowsOf,
  withBlocks,
  type Block,
  type Point,
} from '../../engine/field.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Page } from '../../formats/study.ts';

export const painted = (game: GameName, board: Board, blocks: readonly Block[]): Board => ({
  ...board,
  rows: rowsOf(withBlocks(fieldOf(game, board), blocks)),
});

export function mirrored(page: Page): Page {
  const { board, piece, mark } = page;
  const across = <T extends Point>(point: T) => ({ ...point, x: board.width - 1 - point.x });
  return {
    ...page,
    board: {
      ...board,
      rows: board.rows.map(mirroredRow),
      queue: board.queue.map(mirroredKind),
      hold: board.hold && mirroredKind(board.hold),
    },
    piece: piece.map((block) => ({ ...across(block), kind: mirroredKind(block.kind) })),
    ...(mark && { mark: { ...mark, cells: mark.cells.map(across) } }),
  };
}

/** Cells beyond the new right wall or top are cut off. */
export function resized(game: GameName, board: Board, width: number, height: number): Board {
  const rows = board.rows.map((row) => row.padEnd(width, EMPTY).slice(0, width));
  return { ...board, width, height, rows: rows.slice(-height - SPECS[game].rowsAbove) };
}
