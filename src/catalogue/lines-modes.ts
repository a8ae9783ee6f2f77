import type { LinesRules } from '../engine/lines/rules.ts';
import type { OverridesOf } from '../engine/rule-set.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import type { Mode } from './mode.ts';

const CLEAR_TICKS = 18;

/** Home shows the first three. */
export const LINES_MODES: Record<string, Mode<OverridesOf<LinesRules>>> = {
  marathon: {
    options: { level: { min: 1, max: 15, initial: 1 }, endless: { min: 0, max: 1, initial: 0 } },
    overrides: ({ level }) => ({ startLevel: level, linesALevel: 10, clearTicks: CLEAR_TICKS }),
    end: ({ endless }) => (endless ? { kind: 'none' } : { kind: 'lines', lines: 150 }),
    ranking: 'score',
    figures: ['level', 'lines', 'time'],
  },
  sprint: {
    end: () => ({ kind: 'lines', lines: 40 }),
    ranking: 'time',
    figures: ['left', 'time'],
  },
  ultra: {
    end: () => ({ kind: 'time', ticks: 120 * TICKS_PER_SECOND }),
    ranking: 'score',
    figures: ['lines', 'time'],
  },
  dig: {
    end: () => ({ kind: 'dig', rows: 18, shown: 9 }),
    ranking: 'time',
    figures: ['left', 'time'],
  },
  classic: {
    options: { level: { min: 0, max: 19, initial: 0 } },
    preset: 'classic',
    overrides: ({ level }) => ({ startLevel: level }),
    ranking: 'score',
    figures: ['level', 'lines', 'time'],
    handling: { das: 267, arr: 100, softDrop: 20 },
  },
  zen: {
    overrides: () => ({ falls: false }),
    figures: ['lines', 'move', 'sequence'],
    isPractice: true,
  },
  puzzle: {
    overrides: () => ({ falls: false, randomiser: 'none', clearTicks: CLEAR_TICKS }),
    figures: ['move'],
    isUnlisted: true,
  },
  lab: {
    overrides: () => ({ randomiser: 'none', clearTicks: CLEAR_TICKS }),
    end: () => ({ kind: 'settled' }),
    figures: ['lines'],
    isUnlisted: true,
  },
  versus: {
    overrides: () => ({ ticksALevel: 30 * TICKS_PER_SECOND }),
    end: () => ({ kind: 'rounds', wins: 2 }),
    figures: [],
    isUnlisted: true,
  },
};
