import { makeField, type Field } from './field.ts';
import type { Board, GameName } from './setup.ts';
import { SPECS } from './specs.ts';

export function emptyBoard(game: GameName): Board {
  const { widths, heights } = SPECS[game];
  return { width: widths.initial, height: heights.initial, rows: [], queue: [], hold: null };
}

export const fieldOf = (game: GameName, { width, height, rows }: Board): Field =>
  makeField(width, height + SPECS[game].rowsAbove, rows);
