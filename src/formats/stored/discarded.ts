import * as v from 'valibot';
import { counts, storedFormat } from './schema.ts';

/**
 * How far a game had come. Neither count ever falls, so together they tell an earlier state of a
 * game from a later one.
 */
export interface Progress {
  ticks: number;
  presses: number;
}

export const isWithin = (earlier: Progress, later: Progress): boolean =>
  earlier.ticks <= later.ticks && earlier.presses <= later.presses;

/** All that is kept of a game that was given up without a record, so that no backup brings it back. */
export const { make: makeDiscarded, parse: parseDiscarded } = storedFormat<Progress>(
  v.object(counts('ticks', 'presses')),
  [],
);
