import * as v from 'valibot';
import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import type { Options } from '../../catalogue/options.ts';
import type { Spin } from '../../engine/events.ts';
import type { Block } from '../../engine/field.ts';
import { SPINS } from '../../engine/lines/piece.ts';
import { GAME_NAMES, type Board, type GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { BoardSchema, isSoundBoard } from './board.ts';
import { CountSchema, exactly, known, storedFormat } from './schema.ts';
import { checkOptions, OptionsSchema } from './variant.ts';

/** A position in which a review found a mistake of the player's. */
export interface Mistake {
  date: number;
  game: GameName;
  /** Those of the lab's mode that are not as usual. */
  options: Options;
  board: Board;
  played: Block[];
  /** The bot's move, and its spin. */
  better: Block[];
  spin: Spin;
}

const PieceSchema = v.pipe(
  v.array(exactly<Block>({ x: CountSchema, y: CountSchema, kind: v.string() })),
  v.minLength(1),
  v.maxLength(4),
);

function isSound({ game, options, board, played, better }: Mistake): boolean {
  checkOptions(modeOf({ game, mode: LAB_MODE }), options);
  const isOfGame = ({ kind }: Block) => [...SPECS[game].pieceKinds].includes(kind);
  return isSoundBoard(game, board) && [...played, ...better].every(isOfGame);
}

export const { make: makeMistake, parse: parseMistake } = storedFormat<Mistake>(
  v.pipe(
    exactly<Mistake>({
      date: CountSchema,
      game: known(GAME_NAMES),
      options: OptionsSchema,
      board: BoardSchema,
      played: PieceSchema,
      better: PieceSchema,
      spin: known(SPINS),
    }),
    v.check(isSound),
  ),
  [],
);
