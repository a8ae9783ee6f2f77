import { readText } from '../../../../src/formats/links/read.ts';
import { EXPORTS } from '../../../../src/formats/links/write.ts';
import { FormatError } from '../../../../src/formats/problem.ts';

export const studyIn = async (text, preferred = 'lines') => (await readText(text, preferred)).study;

export const write = (format, study, index = 0) =>
  EXPORTS.find(({ name }) => name === format).make(study, index);

/** The problem that `promise` rejects with, or null if it resolves. */
export const problemOf = (promise) =>
  promise.then(
    () => null,
    (error) => {
      if (error instanceof FormatError) return error.problem;
      throw error;
    },
  );
