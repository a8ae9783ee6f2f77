import type { Mode } from '../mode.ts';
import { TICKS_PER_SECOND } from '../time.ts';

export interface ChainsMode extends Mode {
  /** Columns and visible rows, where they are not the usual 6 by 12. */
  size?: { width: number; height: number };
  /** The level rises every 25 pairs. */
  levels?: boolean;
  /** The level, where it is neither 1 nor an option. */
  level?: number;
}

/** Ticks a row, from level 1. */
export const ROW_TICKS = [48, 40, 34, 28, 24, 20, 16, 13, 10, 8, 6, 5, 4, 3, 2];
export const USUAL_SIZE = { width: 6, height: 12 };
export const USUAL_COLOURS = 4;

const level = { min: 1, max: ROW_TICKS.length, initial: 1 };
const colours = { min: 3, max: 5, initial: USUAL_COLOURS };

export const CHAINS_MODES: Record<string, ChainsMode> = {
  endless: {
    options: { level, colours },
    ranking: 'score',
    figures: ['level', 'chain', 'time'],
    levels: true,
  },
  blitz: { ranking: 'score', figures: ['chain', 'time'], timeLimit: 120 * TICKS_PER_SECOND },
  wide: {
    options: { level },
    ranking: 'score',
    figures: ['level', 'chain', 'time'],
    size: { width: 10, height: 20 },
    levels: true,
  },
  zen: { options: { colours }, figures: ['chain', 'move', 'sequence'], relaxed: true },
  versus: { figures: [], unlisted: true, level: 5 },
  puzzle: { figures: ['move'], relaxed: true, finite: true, unlisted: true },
  lab: { figures: ['chain'], finite: true, unplayed: true, unlisted: true },
};
