import * as v from 'valibot';
import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { damaged } from '../problem.ts';
import { afterStep, type EditedStudy, type StudyAtPage, type UndoStep } from '../study-edits.ts';
import type { Study } from '../study.ts';
import { makePages, parsePages } from './pages.ts';
import { checked, counts, storedFormat, unchanged } from './schema.ts';
import { OldStudySchema } from './study-version-2.ts';
import { checkTree, makeStoredStudy, StudySchema } from './study.ts';
import { checkOptions, OptionsSchema } from './variant.ts';

export const MAX_STEPS = 200;

export interface KeptStudy {
  name: string;
  study: Study;
}

const StepsSchema = v.pipe(
  v.array(
    v.strictObject({
      ...counts('from', 'count', 'at'),
      pages: v.array(v.unknown()),
      options: OptionsSchema,
    }),
  ),
  v.maxLength(MAX_STEPS),
);

const WORK = storedFormat(
  v.strictObject({ study: StudySchema, ...counts('at'), past: StepsSchema, future: StepsSchema }),
  [],
);

function checkPlace({ study, at }: StudyAtPage): Study {
  checkTree(study.pages);
  checkOptions(modeOf({ game: study.game, mode: LAB_MODE }), study.options);
  if (at >= study.pages.length) throw damaged('at');
  return study;
}

export function parseWork(stored: unknown): EditedStudy {
  const { study, at, ...history } = WORK.parse(stored);
  const [past, future] = [history.past, history.future].map((list) => {
    const steps = list.map((step) => ({ ...step, pages: parsePages(study.game, step.pages) }));
    steps.reduceRight(
      (state, step) => checkPlace(afterStep(state, step)),
      checkPlace({ study, at }),
    );
    return steps;
  });
  return { study, at, past, future };
}

export function makeWork(work: EditedStudy): object {
  const stored = (steps: UndoStep[]) =>
    steps.map((step) => ({ ...step, pages: makePages(work.study.game, step.pages) }));
  const made = WORK.make({ ...work, past: stored(work.past), future: stored(work.future) });
  return { ...made, study: makeStoredStudy(work.study) };
}

const KEPT = storedFormat<KeptStudy>(v.object({ name: v.string(), study: StudySchema }), [
  unchanged,
  (old) => ({ ...old, study: makeStoredStudy(checked(OldStudySchema, old.study, 'study')) }),
]);

export const parseKeptStudy = (stored: unknown): KeptStudy => KEPT.parse(stored);
export const makeKeptStudy = (kept: KeptStudy): object => ({
  ...KEPT.make(kept),
  study: makeStoredStudy(kept.study),
});
