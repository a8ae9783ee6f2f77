import type { EndRule } from '../setup.ts';
import type { Outcome } from '../well.ts';
import type { Garbage } from './garbage.ts';

/** Far apart, so that neighbouring seeds share no round. */
const ROUND_SEED_STEP = 0x9e3779b9;

/** What seats that attack each other have between them. Every list is by seat. */
export interface Match {
  /** From 0. A drawn round counts too. */
  round: number;
  wins: number[];
  /** The tick at which this round's play begins. */
  startTick: number;
  /** The tick that decided this round, once that is known. */
  endTick: number | null;
  /** The tick at whose end a seat was out. */
  topOuts: (number | null)[];
  garbage: Garbage[];
  /** In a match by score: each change of a score that a seat which lags has yet to reach, and the one before. */
  scores?: { tick: number; score: number }[][];
}

export const makeMatch = (seats: number): Match => ({
  round: 0,
  wins: new Array<number>(seats).fill(0),
  startTick: 0,
  endTick: null,
  topOuts: new Array<null>(seats).fill(null),
  garbage: [],
});

/** All seats get the same seed, so players of one game get the same pieces. */
export const seedOfRound = (seed: number, round: number): number =>
  (seed + Math.imul(round, ROUND_SEED_STEP)) >>> 0;

/** False in the stillness before and after a round, for a seat that has played `tick` ticks. */
export const isPlayingRound = ({ startTick, endTick }: Match, tick: number): boolean =>
  endTick === null && tick >= startTick;

export function matchOutcomeOf({ wins }: Match, end: EndRule, seat: number): Outcome | null {
  if (end.kind !== 'rounds' || !wins.includes(end.wins)) return null;
  return wins[seat] === end.wins ? 'finished' : 'lost';
}
