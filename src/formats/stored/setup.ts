import * as v from 'valibot';
import { EMPTY } from '../../engine/field.ts';
import { LOGIC, hasMode, modeOf } from '../../engine/logic.ts';
import { GOAL_KINDS, GOAL_SUBJECTS } from '../../engine/goal.ts';
import { isInRange, optionsFor } from '../../engine/mode.ts';
import { MAX_SEED } from '../../engine/random.ts';
import type { GameLogic } from '../../engine/well.ts';
import {
  BOT_LEVELS,
  GAME_NAMES,
  MATCH_MODE,
  OPTION_NAMES,
  PUZZLE_MODE,
  type Board,
  type GameName,
  type Setup,
} from '../../engine/setup.ts';
import { CountSchema, whole, type Schema } from './schema.ts';

const isSpelt = (text: string, length: number, letters: string) =>
  text.length === length && [...text].every((letter) => letters.includes(letter));

export const areRows = (rules: GameLogic, rows: readonly string[], width: number): boolean =>
  rows.every((row) => isSpelt(row, width, rules.cellKinds + EMPTY));

export const arePieces = (rules: GameLogic, pieces: readonly string[]): boolean =>
  pieces.every((piece) => isSpelt(piece, rules.lettersPerPiece, rules.pieceKinds));

function isPlayable(setup: Setup): boolean {
  const { game, mode, options, board, goal, rival } = setup;
  if (!hasMode(game, mode)) return false;
  if (mode === MATCH_MODE ? !rival || board : rival) return false;
  if (mode === PUZZLE_MODE ? !goal || !board : goal) return false;
  if (goal && !LOGIC[game].goalKinds.includes(goal.kind)) return false;
  const allowed = optionsFor(modeOf(setup), options);
  if (OPTION_NAMES.some((name) => (options[name] ?? allowed[name]) !== allowed[name])) return false;
  return !board || isSoundBoard(game, board);
}

export function isSoundBoard(game: GameName, board: Board): boolean {
  const rules = LOGIC[game];
  return (
    isInRange(board.width, rules.widths) &&
    isInRange(board.height, rules.heights) &&
    board.rows.length <= board.height + rules.rowsAbove &&
    areRows(rules, board.rows, board.width) &&
    arePieces(rules, board.hold === null ? board.queue : [board.hold, ...board.queue])
  );
}

export const BoardSchema = v.object({
  width: CountSchema,
  height: CountSchema,
  rows: v.array(v.string()),
  queue: v.array(v.string()),
  hold: v.nullable(v.string()),
});

export const GoalSchema = v.object({
  kind: v.picklist(GOAL_KINDS),
  of: v.picklist(GOAL_SUBJECTS),
  n: CountSchema,
  orMore: v.boolean(),
});

export const SetupSchema: Schema<Setup> = v.pipe(
  v.object({
    game: v.picklist(GAME_NAMES),
    mode: v.string(),
    options: v.object(v.entriesFromList(OPTION_NAMES, v.optional(CountSchema))),
    seed: whole(0, MAX_SEED),
    board: v.optional(BoardSchema),
    goal: v.optional(GoalSchema),
    rival: v.optional(v.object({ game: v.picklist(GAME_NAMES), level: v.picklist(BOT_LEVELS) })),
    // An optional field that was forgotten here would otherwise be dropped without a word.
  } satisfies Record<keyof Setup, unknown>),
  v.check((setup) => isPlayable(setup)),
);
