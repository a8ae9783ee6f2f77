import * as v from 'valibot';
import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { GAUGES } from '../../engine/mark.ts';
import { GAME_NAMES } from '../../engine/setup.ts';
import { damaged } from '../problem.ts';
import type { Page, Study } from '../study.ts';
import { makePages, parsePages } from './pages.ts';
import { CountSchema, known, whole, type Schema } from './schema.ts';
import { checkOptions, OptionsSchema } from './variant.ts';

/** Throws a FormatError unless there is one first page, and every other follows a page. */
export function checkTree(pages: readonly Page[]): void {
  const isTree = pages.every(({ depth }, at) =>
    at === 0 ? depth === 0 : depth > 0 && depth <= pages[at - 1].depth + 1,
  );
  if (pages.length === 0 || !isTree) throw damaged('pages');
}

export const StudySchema: Schema<Study> = v.pipe(
  v.strictObject({
    game: known(GAME_NAMES),
    options: OptionsSchema,
    pages: v.array(v.unknown()),
    movesBefore: v.optional(CountSchema),
    review: v.optional(v.strictObject({ gauge: known(GAUGES), accuracy: whole(0, 100) })),
  }),
  v.transform((study) => {
    checkOptions(modeOf({ game: study.game, mode: LAB_MODE }), study.options);
    const pages = parsePages(study.game, study.pages);
    checkTree(pages);
    return { ...study, pages };
  }),
);

export const makeStoredStudy = (study: Study) => ({
  ...study,
  pages: makePages(study.game, study.pages),
});
