import { FormatError } from '../../src/formats/problem.ts';

/** The problem that `parse` refuses its input with, or null if it takes it. */
export function refusalOf(parse) {
  try {
    parse();
    return null;
  } catch (error) {
    if (error instanceof FormatError) return error.problem;
    throw error;
  }
}
