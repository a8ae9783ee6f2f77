// What some levellings keep count of. A game has these, and so has its record.
import * as v from 'valibot';
import { LAST_LEVEL, LEVELS_A_SECTION, type Grading } from '../../engine/grades.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Tally } from '../../engine/well.ts';
import { counts, CountSchema, exactly, whole } from './schema.ts';

export const LEVELLING_ENTRIES = {
  tally: v.optional(
    exactly<Tally>({
      pieces: v.pipe(v.array(CountSchema), v.length(SPECS.lines.pieceKinds.length)),
      ...counts('drought', 'longestDrought', 'burn'),
      transition: v.nullable(CountSchema),
    }),
  ),
  grading: v.optional(
    exactly<Grading>({
      combo: whole(1, 10_000),
      sections: v.pipe(v.array(CountSchema), v.maxLength(Math.ceil(LAST_LEVEL / LEVELS_A_SECTION))),
      isOnPace: v.boolean(),
    }),
  ),
};
