import type { LinesRules } from '../../engine/lines/rules.ts';
import type { Situation } from '../bot.ts';
import type { Position, Tide } from './position.ts';
import { LEAGUE, STANDARD, type Weights } from './weights.ts';

/** What the match means for one piece of the queue. */
export interface Turn extends Tide {
  /** The rows that the rival is expected to add to those that wait. */
  arriving: number;
  /** What the move just played does to the rival, beyond its rows. Keeps the position's `SENT`. */
  strike(position: Position): number;
}

/** What the match means for a search. */
export interface Stakes {
  weights: Weights;
  /** Rows by which the stack is taken to be higher, for what the rival could send later. */
  caution: number;
  turnAt(ply: number): Turn;
}

const harmless = () => 0;

/** For a bot that looks only at its own well, and at what waits against it. */
export function plainStakes({ rules, match }: Situation<LinesRules>, weights = STANDARD): Stakes {
  const incoming = match?.incoming ?? 0;
  const isDue = (ply: number) =>
    !!match && (ply + 1) * match.ticksPerPiece >= match.ticksUntilIncoming;
  return {
    weights: rules.spins === 'all' ? LEAGUE : weights,
    caution: 0,
    turnAt: (ply) => ({
      arriving: 0,
      fresh: isDue(ply) ? 0 : incoming,
      certain: incoming,
      strike: harmless,
    }),
  };
}
