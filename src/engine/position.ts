import { rowsOf, widthOf } from './field.ts';
import { viewOf, type Game } from './game.ts';
import type { Board } from './setup.ts';
import { SPECS } from './specs.ts';

/** What a seat can see, as a position to start from. The piece in play heads the queue. */
export function boardOf(game: Game, seat: number): Board {
  const { field, height, piece, queue, hold } = viewOf(game, seat);
  const { lettersPerPiece } = SPECS[game.players[seat].game];
  const inPlay = piece.slice(0, lettersPerPiece).map(({ kind }) => kind);
  return {
    width: widthOf(field),
    height,
    rows: rowsOf(field),
    queue: inPlay.length > 0 ? [inPlay.join(''), ...queue] : queue,
    hold: hold?.piece ?? null,
  };
}
