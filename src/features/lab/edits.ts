import { fieldOf } from '../../engine/board.ts';
import { EMPTY, rowsOf, withBlocks, type Block } from '../../engine/field.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';

/** Letters that trade places in a mirror. No other game uses them. */
const MIRRORED: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

const reflect = (letters: string) => [...letters].map((letter) => MIRRORED[letter] ?? letter);

export const painted = (game: GameName, board: Board, blocks: readonly Block[]): Board => ({
  ...board,
  rows: rowsOf(withBlocks(fieldOf(game, board), blocks)),
});

export const mirrored = (board: Board): Board => ({
  ...board,
  rows: board.rows.map((row) => reflect(row).reverse().join('')),
  queue: board.queue.map((piece) => reflect(piece).join('')),
  hold: board.hold && reflect(board.hold).join(''),
});

/** Cells beyond the new right wall or top are cut off. */
export function resized(game: GameName, board: Board, width: number, height: number): Board {
  const rows = board.rows.map((row) => row.padEnd(width, EMPTY).slice(0, width));
  return { ...board, width, height, rows: rows.slice(-height - SPECS[game].rowsAbove) };
}
