import { readText } from '../../../../src/formats/links/read.ts';
import { EXPORTS } from '../../../../src/formats/links/write.ts';
import { orRefusal } from '../../../../src/formats/problem.ts';

export const studyIn = (text, preferred = 'lines') => readText(text, preferred).study;

export const write = (format, study, index = 0) =>
  EXPORTS.find(({ name }) => name === format).make(study.game, study.pages, index);

/** The problem that `attempt` is refused with, if any. */
export const problemOf = (attempt) => orRefusal(attempt).problem;
