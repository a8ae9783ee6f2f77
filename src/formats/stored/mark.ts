import * as v from 'valibot';
import type { Point } from '../../engine/field.ts';
import { KINDS, SPINS } from '../../engine/lines/piece.ts';
import { GRADES, REASONS, type Mark, type Result } from '../../engine/mark.ts';
import { PRESSES } from '../../engine/well.ts';
import { counts, CountSchema, exactly, known, whole } from './schema.ts';

export const ResultSchema = exactly<Result>({
  ...counts('links', 'points', 'attack'),
  lines: whole(0, 4),
  spin: v.picklist(SPINS),
  piece: v.optional(v.picklist(KINDS)),
  allClear: v.boolean(),
});

export const MarkSchema = exactly<Mark>({
  ...counts('before', 'after', 'best'),
  grade: known(GRADES),
  reason: known(REASONS),
  cells: v.pipe(v.array(exactly<Point>({ x: whole(0, 99), y: whole(0, 99) })), v.maxLength(1000)),
  clear: v.optional(v.strictObject({ result: ResultSchema, moves: CountSchema })),
  presses: v.optional(v.pipe(v.array(known(PRESSES)), v.maxLength(20))),
});
