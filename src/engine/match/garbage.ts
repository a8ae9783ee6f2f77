import type { Random } from '../random.ts';
import type { GameName } from '../setup.ts';

/** An attack that has crossed and not yet landed, in its receiver's units: rows or nuisance. */
export interface Attack {
  amount: number;
  /** The tick of the round from which it can land. Null while the chain that makes it goes on. */
  readyAt: number | null;
  /** The hole of its rows, once the first of them have risen. */
  hole: number | null;
}

/** One player's books in a round. */
export interface Garbage {
  incoming: Attack[];
  /** Crosses at the end of the tick. */
  outgoing: number;
  isChaining: boolean;
  /** Not yet sent: the gauge in Lines, the remainder of points in Chains. */
  charge: number;
  dropPoints: number;
  hasAllClear: boolean;
  /** Whether nuisance may still fall this turn, and how much is yet to enter each column. */
  isExposed: boolean;
  dropping: number[];
  random: Random;
}

/** What a game's rules are told of the match around them. */
export interface MatchContext {
  side: Garbage;
  rival: GameName;
  /** Ticks since the round began. */
  clock: number;
}

export const totalOf = (attacks: readonly Attack[]): number =>
  attacks.reduce((sum, { amount }) => sum + amount, 0);

export const readyAttacks = ({ side, clock }: MatchContext): Attack[] =>
  side.incoming.filter(({ readyAt }) => readyAt !== null && readyAt <= clock);

/** Takes up to `most` off what waits, oldest first, and tells how much that was. */
export function takeIncoming(side: Garbage, most: number): number {
  let left = most;
  for (const attack of side.incoming) {
    const taken = Math.min(attack.amount, left);
    attack.amount -= taken;
    left -= taken;
  }
  side.incoming = side.incoming.filter(({ amount }) => amount > 0);
  return most - left;
}
