// A study as it is being worked on: with the page on show, and the changes that can be undone.

import type { Options } from '../catalogue/options.ts';
import type { Page, Study } from './study.ts';

export interface StudyAtPage {
  study: Study;
  /** The index of the page on show. */
  at: number;
}

/** Leads from one state of a study to another: `pages` take the place of `count` pages. */
export interface UndoStep {
  from: number;
  count: number;
  pages: Page[];
  options: Options;
  at: number;
}

export interface EditedStudy extends StudyAtPage {
  /** The steps that undo and redo take, the next one last. */
  past: UndoStep[];
  future: UndoStep[];
}

export const workOn = (study: Study, at = 0): EditedStudy => ({ study, at, past: [], future: [] });

/** Pages never change in place, so those that the two states share are the same objects. */
export function stepBetween(
  { pages: old }: Study,
  { study: { pages, options }, at }: StudyAtPage,
): UndoStep {
  const shortest = Math.min(old.length, pages.length);
  let from = 0;
  let shared = 0;
  while (from < shortest && old[from] === pages[from]) from++;
  while (from + shared < shortest && old.at(-1 - shared) === pages.at(-1 - shared)) shared++;
  return {
    from,
    count: old.length - from - shared,
    pages: pages.slice(from, pages.length - shared),
    options,
    at,
  };
}

export function afterStep(
  study: Study,
  { from, count, pages, options, at }: UndoStep,
): StudyAtPage {
  const all = study.pages.slice(0, from).concat(pages, study.pages.slice(from + count));
  return { study: { ...study, options, pages: all }, at };
}
