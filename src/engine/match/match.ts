import type { Garbage } from './garbage.ts';
import { makeRandom } from '../random.ts';
import type { Setup } from '../setup.ts';

export const ROUNDS_TO_WIN = 2;
/** The stillness after a round, and then before the next. */
export const RESULT_TICKS = 120;
export const READY_TICKS = 90;

const NUISANCE_STREAM = 2;
/** Far apart, so that neighbouring seeds share no round. */
const ROUND_SEED_STEP = 0x9e3779b9;

/** What two games on one clock have between them. */
export interface Match {
  /** From 0. A drawn round counts too. */
  round: number;
  wins: number[];
  /** Ticks played in this round. */
  clock: number;
  /** Ticks left in which nothing moves. */
  interval: number;
  sides: Garbage[];
}

/** What each seat plays in a round. Players of the same game get the same pieces. */
export function seatsOf(setup: Setup, round = 0): Setup[] {
  if (!setup.rival) return [setup];
  const seed = (setup.seed + Math.imul(round, ROUND_SEED_STEP)) >>> 0;
  return [setup.game, setup.rival.game].map((game) => ({ ...setup, game, seed }));
}

export function makeGarbage({ seed }: Setup): Garbage {
  return {
    incoming: [],
    outgoing: 0,
    isChaining: false,
    charge: 0,
    dropPoints: 0,
    hasAllClear: false,
    isExposed: false,
    dropping: [],
    random: makeRandom(seed, NUISANCE_STREAM),
  };
}

/** Hands what `from` has sent to `to`. The links of one chain make one attack. */
export function cross(from: Garbage, to: Garbage, readyAt: number): void {
  let open = to.incoming.find((attack) => attack.readyAt === null);
  if (from.outgoing > 0) {
    if (!open) to.incoming.push((open = { amount: 0, readyAt: null, hole: null }));
    open.amount += from.outgoing;
    from.outgoing = 0;
  }
  if (open && !from.isChaining) open.readyAt = readyAt;
}
