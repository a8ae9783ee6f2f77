import * as v from 'valibot';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Page, Study } from '../study.ts';
import { BoardSchema, GoalSchema, isSoundBoard } from './board.ts';
import { CountSchema, known, storedFormat, type Migration, type Schema } from './schema.ts';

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
// A fumen of a few kilobytes can repeat a long comment or queue on thousands of pages. So a stored
// page leaves either out where it is the same as on the page before. Version 1 never did.
const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

function withoutRepeats({ pages, ...study }: Study) {
  const short = pages.map(({ board, piece, comment }, at) => {
    const before = at > 0 ? pages[at - 1] : undefined;
    const { queue, ...rest } = board;
    return {
      board: isSame(queue, before?.board.queue) ? rest : board,
      piece,
      ...(comment !== before?.comment && { comment }),
    };
  });
  return { ...study, pages: short };
}

type Unchecked = Record<string, unknown> & { board: Record<string, unknown> };

function withRepeats(pages: Unchecked[]): unknown {
  let before: Unchecked = { board: {} };
  return pages.map((page) => {
    const board = { queue: before.board.queue, ...page.board };
    return (before = { comment: before.comment, ...page, board });
  });
}

const PageListSchema: Schema<Page[]> = v.array(
  v.object({ board: BoardSchema, piece: v.array(BlockSchema), comment: v.string() }),
);

const PagesSchema = v.pipe(
  v.array(v.looseObject({ board: v.looseObject({}) })),
  v.minLength(1),
  v.transform(withRepeats),
  PageListSchema,
);

const StudySchema: Schema<Study> = v.pipe(
  v.object({ game: known(GAME_NAMES), pages: PagesSchema, goal: v.nullable(GoalSchema) }),
  v.check(({ game, pages }) =>
    pages.every(
      ({ board, piece }) =>
        isSoundBoard(game, board) &&
        piece.every(({ kind }) => SPECS[game].cellKinds.includes(kind)),
    ),
  ),
);

const unchanged: Migration = (old) => old;

const WORK = storedFormat<LabWork>(
  v.object({ game: known(GAME_NAMES), studies: v.array(StudySchema) }),
  [unchanged],
);
const KEPT = storedFormat<KeptStudy>(v.object({ name: v.string(), study: StudySchema }), [
  unchanged,
]);

export const parseLabWork = (stored: unknown): LabWork => WORK.parse(stored);
export const makeLabWork = (work: LabWork): object => ({
  ...WORK.make(work),
  studies: work.studies.map(withoutRepeats),
});

export const parseKeptStudy = (stored: unknown): KeptStudy => KEPT.parse(stored);
export const makeKeptStudy = (kept: KeptStudy): object => ({
  ...KEPT.make(kept),
  study: withoutRepeats(kept.study),
});
