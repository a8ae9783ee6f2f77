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
  // Faults against a rival, in either game. Their amounts are in the player's own units.
  /** The rival could take `before`. The player sent `after`, and the bot's move sends `best`. */
  'missedWin',
  /** `before` was waiting. The player cancelled `after`, and the bot's move cancels `best`. */
  'noCounter',
  /** The move could have fired `best`. The player had still not fired when `after` arrived. */
  'firedLate',
  /** The player sent `after` at a rival who had `best` ready to answer with. */
  'firedIntoAnswer',
  /** `before` was waiting. With it the stack is `after` rows high, and `best` after the bot's move. */
  'tookGarbageHigh',
  /** An attack of `after` went on the `before` that was waiting, which there was room to take. */
  'wastedOnCancel',
  // In both, in a race, and for good moves and the bot's.
  'rough',
  'finesse',
  'pause',
  'bigClear',
  /** `before` was waiting, and the player answered it with `after`. */
  'countered',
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

/**
 * What a review's graph shows: the stack's height, the chain that is ready, a move's ticks, or the
 * chance in per cent of winning the round.
 */
export const GAUGES = ['height', 'chain', 'time', 'chance'] as const;
export type Gauge = (typeof GAUGES)[number];
