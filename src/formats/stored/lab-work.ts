import * as v from 'valibot';
import { LOGIC } from '../../engine/logic.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { CountSchema, storedFormat, type Schema } from './schema.ts';
import { BoardSchema, GoalSchema, isSoundBoard } from './setup.ts';
import type { Study } from '../study.ts';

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
    game: v.picklist(GAME_NAMES),
    pages: v.pipe(v.array(PageSchema), v.minLength(1)),
    goal: v.nullable(GoalSchema),
  }),
  v.check(({ game, pages }) =>
    pages.every(
      ({ board, piece }) =>
        isSoundBoard(game, board) &&
        piece.every(({ kind }) => LOGIC[game].cellKinds.includes(kind)),
    ),
  ),
);

export const { make: makeLabWork, parse: parseLabWork } = storedFormat<LabWork>(
  v.object({ game: v.picklist(GAME_NAMES), studies: v.array(StudySchema) }),
  [],
);

export const { make: makeKeptStudy, parse: parseKeptStudy } = storedFormat<KeptStudy>(
  v.object({ name: v.string(), study: StudySchema }),
  [],
);
