import * as v from 'valibot';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Study } from '../study.ts';
import { BoardSchema, GoalSchema, isSoundBoard } from './board.ts';
import { CountSchema, known, storedFormat, type Schema } from './schema.ts';

/** What the lab has open. */
export interface LabWork {
  game: GameName;
  /** The last few states of each game's board, oldest first, so that undo outlasts a reload. */
  studies: Study[];
}

export interface KeptStudy {
  name: string;
  study: Study;
}

const BlockSchema = v.object({
  x: CountSchema,
  y: CountSchema,
  kind: v.pipe(v.string(), v.length(1)),
});
const PageSchema = v.object({
  board: BoardSchema,
  piece: v.array(BlockSchema),
  comment: v.string(),
});

const StudySchema: Schema<Study> = v.pipe(
  v.object({
    game: known(GAME_NAMES),
    pages: v.pipe(v.array(PageSchema), v.minLength(1)),
    goal: v.nullable(GoalSchema),
  }),
  v.check(({ game, pages }) =>
    pages.every(
      ({ board, piece }) =>
        isSoundBoard(game, board) &&
        piece.every(({ kind }) => SPECS[game].cellKinds.includes(kind)),
    ),
  ),
);

export const { make: makeLabWork, parse: parseLabWork } = storedFormat<LabWork>(
  v.object({ game: known(GAME_NAMES), studies: v.array(StudySchema) }),
  [],
);

export const { make: makeKeptStudy, parse: parseKeptStudy } = storedFormat<KeptStudy>(
  v.object({ name: v.string(), study: StudySchema }),
  [],
);
