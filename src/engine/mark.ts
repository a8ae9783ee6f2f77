// What a review says of a move. The bots work it out, and the formats store it.

import type { Spin } from './events.ts';
import type { Point } from './field.ts';
import type { Press } from './well.ts';

/** What one move clears or sets off. */
export interface Result {
  lines: number;
  spin: Spin;
  /** The piece that spun, if it was not a T. */
  piece?: string;
  links: number;
  allClear: boolean;
  points: number;
  /** In rows or in nuisance. */
  attack: number;
}

export const NO_RESULT: Result = {
  lines: 0,
  spin: 'none',
  links: 0,
  allClear: false,
  points: 0,
  attack: 0,
};

/** `bot` is for the first move of the line that the bot would have played. */
export const GRADES = ['good', 'slow', 'mistake', 'blunder', 'bot'] as const;

export const REASONS = [
  // Faults in Lines.
  'blockedWell',
  'missedClear',
  'coveredHole',
  'leftHole',
  'buriedHole',
  'missedLines',
  'smallClear',
  'missedSetup',
  'tooHigh',
  // Faults in Chains.
  'missedChain',
  'firedEarly',
  'smallPop',
  'buriedTrigger',
  'thirdColumn',
  'missedPop',
  'missedLink',
  'scattered',
  // In both, in a race, and for good moves and the bot's.
  'rough',
  'finesse',
  'pause',
  'bigClear',
  'openedHoles',
  'extended',
  'botsLine',
] as const;
export type Reason = (typeof REASONS)[number];

export interface Mark {
  grade: (typeof GRADES)[number];
  reason: Reason;
  /**
   * The figure that the reason is about, such as holes: before the move, after it, and after the
   * bot's.
   */
  before: number;
  after: number;
  best: number;
  /** What to point at, on the board with the move's piece in place. */
  cells: Point[];
  /** The clear that the reason speaks of, and the number of moves that it takes. */
  clear?: { result: Result; moves: number };
  /** For a finesse fault, the fewest presses that would have placed the piece. */
  presses?: Press[];
}

/** What a review's graph shows: the stack's height, the chain that is ready, or a move's ticks. */
export const GAUGES = ['height', 'chain', 'time'] as const;
export type Gauge = (typeof GAUGES)[number];
