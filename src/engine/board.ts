import { makeField, rowsOf, widthOf, type Field } from './field.ts';
import { GAMES } from './games.ts';
import type { View } from './rules.ts';
import type { Board, GameName } from './setup.ts';

export function emptyBoard(game: GameName): Board {
  const { widths, heights } = GAMES[game];
  return { width: widths.initial, height: heights.initial, rows: [], queue: [], hold: null };
}

export const fieldOf = (game: GameName, { width, height, rows }: Board): Field =>
  makeField(width, height + GAMES[game].rowsAbove, rows);

/** What a view shows, as a position to start from. The piece in play heads the queue. */
export function boardOf(game: GameName, { field, height, piece, queue, hold }: View): Board {
  const inPlay = piece.slice(0, GAMES[game].lettersPerPiece).map(({ kind }) => kind);
  return {
    width: widthOf(field),
    height,
    rows: rowsOf(field),
    queue: inPlay.length > 0 ? [inPlay.join(''), ...queue] : queue,
    hold: hold?.piece ?? null,
  };
}
