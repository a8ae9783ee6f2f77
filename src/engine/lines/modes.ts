import type { Mode } from '../mode.ts';
import { TICKS_PER_SECOND } from '../time.ts';

export interface LinesMode extends Mode {
  /** The plain rules: no kicks, hold, ghost, half turn or lock timer. */
  classic?: boolean;
  /** The level rises every ten lines. */
  levels?: boolean;
  /** The game ends at this many lines, unless the `endless` option is on. */
  lineGoal?: number;
  /** The game ends when `total` garbage rows are cleared; `shown` of them are in the well. */
  dig?: { total: number; shown: number };
  /** Ticks without a piece after every lock, and more after a clear. */
  entryTicks?: number;
  clearTicks?: number;
}

export const LINES_MODES: Record<string, LinesMode> = {
  marathon: {
    options: { level: { min: 1, max: 15, initial: 1 }, endless: { min: 0, max: 1, initial: 0 } },
    ranking: 'score',
    figures: ['level', 'lines', 'time'],
    levels: true,
    lineGoal: 150,
    clearTicks: 18,
  },
  sprint: { ranking: 'time', figures: ['left', 'time'], lineGoal: 40 },
  ultra: { ranking: 'score', figures: ['lines', 'time'], timeLimit: 120 * TICKS_PER_SECOND },
  dig: { ranking: 'time', figures: ['left', 'time'], dig: { total: 18, shown: 9 } },
  classic: {
    options: { level: { min: 0, max: 19, initial: 0 } },
    ranking: 'score',
    figures: ['level', 'lines', 'time'],
    handling: { das: 267, arr: 100, softDrop: 20 },
    classic: true,
    unreviewed: true,
    levels: true,
    entryTicks: 10,
    clearTicks: 20,
  },
  zen: { figures: ['lines', 'move', 'sequence'], relaxed: true },
  puzzle: { figures: ['move'], relaxed: true, finite: true, unlisted: true, clearTicks: 18 },
  lab: { figures: ['lines'], finite: true, unplayed: true, unlisted: true, clearTicks: 18 },
  versus: { figures: [], unlisted: true },
};
