import { NUISANCE } from '../engine/chains/resolve.ts';
import { EMPTY, type Field } from '../engine/field.ts';
import { GARBAGE } from '../engine/lines/garbage.ts';
import type { GameName } from '../engine/setup.ts';
import { SPECS } from '../engine/specs.ts';
import { ProtocolError, type Cells } from '../formats/bot-protocol.ts';
import { excerpt } from '../formats/problem.ts';

/** Our letter for garbage, and the protocol's. G is green in Chains. */
const GARBAGE_LETTERS = { lines: [GARBAGE, 'G'], chains: [NUISANCE, 'N'] };

export function cellsOf(field: Field, game: GameName): Cells {
  const [ours, theirs] = GARBAGE_LETTERS[game];
  return field.map((row) =>
    [...row].map((cell) => (cell === EMPTY ? null : cell === ours ? theirs : cell)),
  );
}

/** A cell that is no piece's letter counts as garbage. */
export function fieldOf(cells: Cells, game: GameName): Field {
  const { widths, heights, rowsAbove, pieceKinds } = SPECS[game];
  const width = widths.initial;
  const height = heights.initial + rowsAbove;
  if (cells.length !== height || cells.some((row) => row.length !== width)) {
    throw new ProtocolError(`A board must be ${height} rows of ${width} cells.`);
  }
  const letterOf = (cell: string | null) =>
    cell === null ? EMPTY : [...pieceKinds].includes(cell) ? cell : GARBAGE_LETTERS[game][0];
  return cells.map((row) => row.map(letterOf).join(''));
}

export function checkedPiece(piece: string, game: GameName): string {
  const { pieceKinds, lettersPerPiece } = SPECS[game];
  if (piece.length === lettersPerPiece && [...piece].every((each) => pieceKinds.includes(each)))
    return piece;
  throw new ProtocolError(`"${excerpt(piece)}" is no piece of this game.`);
}
