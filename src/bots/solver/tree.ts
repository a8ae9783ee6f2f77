import type { Placement } from '../bot.ts';

export type Verdict = 'solved' | 'lost' | 'open';

/**
 * A puzzle's moves, for a depth-first search. It keeps one position for each depth, the start being
 * at 0, so that trying a move allocates nothing. A move is a number that only the tree can read.
 */
export interface Tree {
  /** The pieces still to be played. */
  pieces: number;
  /** False only if the goal cannot be met by the last of `left` more moves. */
  isHopeful(depth: number, left: number): boolean;
  /** Equal for positions of one depth that play on alike. */
  keyAt(depth: number): string;
  /** The moves that a new piece can reach. It may leave out any that cannot win in `left` moves. */
  movesAt(depth: number, left: number): readonly number[];
  /** Leaves the result at `depth` + 1. */
  play(depth: number, move: number): Verdict;
  placementOf(depth: number, move: number): Placement;
}
