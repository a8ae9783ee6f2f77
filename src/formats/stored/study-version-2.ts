// Up to version 2 a study was one line of whole pages. Version 2 left out a page's comment or queue
// where it was the same as on the page before.

import * as v from 'valibot';
import { GAME_NAMES } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { damaged } from '../problem.ts';
import type { Page, Study } from '../study.ts';
import { BoardSchema, GoalSchema, isSoundBoard } from './board.ts';
import { checked, CountSchema, known, type Schema } from './schema.ts';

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

export const OldStudySchema: Schema<Study> = v.pipe(
  v.object({
    game: known(GAME_NAMES),
    pages: v.pipe(v.array(v.looseObject({ board: v.looseObject({}) })), v.minLength(1)),
    goal: v.nullable(GoalSchema),
  }),
  v.transform(({ game, pages: short, goal }) => {
    const pages: Page[] = [];
    for (const [depth, page] of short.entries()) {
      const before = pages.at(-1);
      const whole = {
        comment: before?.comment,
        ...page,
        board: { queue: before?.board.queue, ...page.board },
      };
      const { board, piece, comment } = checked(PageSchema, whole, 'pages');
      const isSound =
        isSoundBoard(game, board) &&
        piece.every(({ kind }) => SPECS[game].cellKinds.includes(kind));
      if (!isSound) throw damaged('pages');
      pages.push({ depth, board, piece, comment, ...(depth === 0 && goal && { goal }) });
    }
    return { game, options: {}, pages };
  }),
);
