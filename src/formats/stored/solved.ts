import * as v from 'valibot';
import { CountSchema, storedFormat } from './schema.ts';

/** That a puzzle has been solved, and when. */
export const { make: makeSolved, parse: parseSolved } = storedFormat<{ date: number }>(
  v.object({ date: CountSchema }),
  [],
);
