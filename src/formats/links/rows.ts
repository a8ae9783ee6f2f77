import { EMPTY, isBlank } from '../../engine/field.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { parseBoard, type BoardText } from '../board.ts';
import { FormatError } from '../problem.ts';

import { partsOf } from './digits.ts';

/** The cells of Chains, in the order in which simulators list them. */
export const CELLS = '.RGBYPO';

/** A checked board, without the empty rows at its top. */
export function trimmedBoard(game: GameName, text: BoardText): Board {
  const board = parseBoard(game, text);
  const top = board.rows.findIndex((row) => !isBlank(row));
  return { ...board, rows: top < 0 ? [] : board.rows.slice(top) };
}

/** The rows of a Chains field whose cells end at the bottom right. */
export function rowsOfCells(cells: string, width: number, height: number): string {
  const found = Math.ceil(cells.length / width);
  const max = height + SPECS.chains.rowsAbove;
  if (found > max) throw new FormatError({ code: 'badHeight', found, min: 0, max });
  return partsOf(cells.padStart(found * width, EMPTY), width).join('/');
}
