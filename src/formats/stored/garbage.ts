import * as v from 'valibot';
import { widthOf } from '../../engine/field.ts';
import type { Attack, Exchange, Garbage, Incoming } from '../../engine/match/garbage.ts';
import { MAX_SEED, type Random } from '../../engine/random.ts';
import type { Player } from '../../engine/well.ts';
import { counts, CountSchema, exactly, whole } from './schema.ts';

export const RandomSchema = exactly<Random>({ state: whole(0, MAX_SEED) });

export const GarbageSchema = exactly<Garbage>({
  inFlight: v.array(
    exactly<Attack>({ ...counts('from', 'tick', 'amount', 'seen'), isChaining: v.boolean() }),
  ),
  incoming: v.array(
    exactly<Incoming>({
      amount: CountSchema,
      readyAt: v.nullable(CountSchema),
      hole: v.nullable(CountSchema),
      from: v.optional(CountSchema),
    }),
  ),
  exchanges: v.array(
    exactly<Exchange>({ ...counts('received', 'fraction'), sent: v.array(CountSchema) }),
  ),
  ...counts('target', 'outgoing', 'cancelled', 'pieces', 'charge', 'dropPoints'),
  ...v.entriesFromList(['isChaining', 'hasAllClear', 'isExposed'], v.boolean()),
  separate: v.array(CountSchema),
  dropping: v.array(CountSchema),
  random: RandomSchema,
});

export const holesFit = ({ incoming }: Garbage, { field }: Player): boolean =>
  incoming.every(({ hole }) => (hole ?? 0) < widthOf(field));
