import { makeRandom, type Random } from '../random.ts';
import type { GameName } from '../setup.ts';
import { sumOf } from '../table.ts';

const NUISANCE_STREAM = 2;

/** What a seat sends as a tick ends. Amounts are in the receiver's units: rows or nuisance. */
export interface Attack {
  from: number;
  tick: number;
  amount: number;
  /** Whether the chain that made it goes on, so that more of it is to come. */
  isChaining: boolean;
  /** How many attacks the sender had received from the receiver by then. */
  seen: number;
}

/** An entry of the garbage queue: what has been received and has not yet landed. */
export interface Incoming {
  amount: number;
  /** The tick of the round from which it can land. Null while the chain that makes it goes on. */
  readyAt: number | null;
  /** The hole of its rows, once the first of them have risen. */
  hole: number | null;
  /** The seat whose chain makes it, while that goes on. */
  from?: number;
}

/** What has passed between a seat and one of its rivals, in one round. */
export interface Exchange {
  /** The number of the rival's attacks that the seat has received. */
  received: number;
  /** For each of the seat's attacks on the rival, the amount that none of the rival's has cancelled. */
  sent: number[];
  /** Hundredths that the rival's handicap has left over from earlier attacks. They join the next. */
  fraction: number;
}

/** The garbage that is on its way to and from one seat, in one round. */
export interface Garbage {
  /** The seat that its attacks go to. */
  target: number;
  /** By the other seat. */
  exchanges: Exchange[];
  /** Attacks on the seat that it has not received yet. */
  inFlight: Attack[];
  /** The garbage queue, oldest first. What a chain is still making comes last. */
  incoming: Incoming[];
  /** Becomes an attack as the tick ends. */
  outgoing: number;
  /** Each of these becomes an attack of its own then, and so gets a hole of its own. */
  separate: number[];
  /** What the seat has taken off its garbage queue by attacking. */
  cancelled: number;
  /** Tetrominoes locked in this round. */
  pieces: number;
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

/** What a well is told of the match around it, or of the pressure that it is under. */
export interface MatchContext {
  garbage: Garbage;
  /** The game of the seat's target. */
  rival: GameName;
  /** Ticks since the round began. */
  clock: number;
  /** Those of them that make attacks grow. Under pressure none do, since such a game has to last. */
  marginClock: number;
}

/** Each seat begins by aiming at the next. */
export function makeGarbage(seed: number, seat: number, seats: number): Garbage {
  return {
    target: (seat + 1) % seats,
    exchanges: Array.from({ length: seats }, () => ({ received: 0, sent: [], fraction: 0 })),
    inFlight: [],
    incoming: [],
    outgoing: 0,
    separate: [],
    cancelled: 0,
    pieces: 0,
    isChaining: false,
    charge: 0,
    dropPoints: 0,
    hasAllClear: false,
    isExposed: false,
    dropping: [],
    random: makeRandom(seed, NUISANCE_STREAM),
  };
}

export const totalOf = (queue: readonly Incoming[]): number =>
  queue.reduce((sum, { amount }) => sum + amount, 0);

export const readyToLand = ({ garbage, clock }: MatchContext): Incoming[] =>
  garbage.incoming.filter(({ readyAt }) => readyAt !== null && readyAt <= clock);

/** The links of one chain gather in one entry, which waits until `readyAt` is given. */
export function addIncoming(
  garbage: Garbage,
  from: number,
  added: number,
  readyAt: number | null,
): void {
  const earlier = garbage.incoming.find((entry) => entry.from === from);
  const amount = added + (earlier?.amount ?? 0);
  const queue = garbage.incoming.filter((entry) => entry !== earlier);
  if (amount > 0) queue.push({ amount, readyAt, hole: null, ...(readyAt === null && { from }) });
  garbage.incoming = queue.sort((a, b) => Number(a.readyAt === null) - Number(b.readyAt === null));
}

/** Nothing is lost to rounding, so at 50% every second single row does arrive. */
export function shareOf(amount: number, percent: number, exchange: Exchange): number {
  const hundredths = amount * percent + exchange.fraction;
  exchange.fraction = hundredths % 100;
  return Math.floor(hundredths / 100);
}

/** All that the seat has sent in this round, less what was cancelled on the way. */
export const totalSent = ({ exchanges }: Garbage): number =>
  sumOf(exchanges.flatMap(({ sent }) => sent));

/** Takes up to `most` off the garbage queue, oldest first, and tells how much that was. */
export function takeIncoming(garbage: Garbage, most: number): number {
  let left = most;
  for (const entry of garbage.incoming) {
    const taken = Math.min(entry.amount, left);
    entry.amount -= taken;
    left -= taken;
  }
  garbage.incoming = garbage.incoming.filter(({ amount }) => amount > 0);
  return most - left;
}

/** As `takeIncoming`, for what an attack takes off. */
export function cancel(garbage: Garbage, most: number): number {
  const cancelled = takeIncoming(garbage, most);
  garbage.cancelled += cancelled;
  return cancelled;
}
