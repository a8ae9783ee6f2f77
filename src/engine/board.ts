import { makeField, rowsOf, widthOf, type Field } from './field.ts';
import { viewOf, type Game } from './game.ts';
import { LOGIC } from './logic.ts';
import type { Board, GameName } from './setup.ts';

export function emptyBoard(game: GameName): Board {
  const { widths, heights } = LOGIC[game];
  return { width: widths.initial, height: heights.initial, rows: [], queue: [], hold: null };
}

export const fieldOf = (game: GameName, { width, height, rows }: Board): Field =>
  makeField(width, height + LOGIC[game].rowsAbove, rows);

/** What a seat can see, as a position to start from. The piece in play heads the queue. */
export function boardOf(game: Game, seat = 0): Board {
  const { field, height, piece, queue, hold } = viewOf(game, seat);
  const { lettersPerPiece } = LOGIC[game.players[seat].game];
  const inPlay = piece.slice(0, lettersPerPiece).map(({ kind }) => kind);
  return {
    width: widthOf(field),
    height,
    rows: rowsOf(field),
    queue: inPlay.length > 0 ? [inPlay.join(''), ...queue] : queue,
    hold: hold?.piece ?? null,
  };
}
