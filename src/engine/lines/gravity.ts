import { lookUp } from '../table.ts';
import type { LinesRules } from './rules.ts';

const PARTS_A_ROW = 65536;

/** A falling piece gathers `perTick` at each tick, and goes down a row for each `perRow` of that. */
export interface FallRate {
  perTick: number;
  perRow: number;
}

export function fallRateAt({ gravity, firstLevel }: LinesRules, level: number): FallRate {
  return 'ticksARow' in gravity
    ? { perTick: 1, perRow: lookUp(gravity.ticksARow, level - firstLevel) }
    : { perTick: lookUp(gravity.partsATick, level - firstLevel), perRow: PARTS_A_ROW };
}

export function ticksARowAt(rules: LinesRules, level: number): number {
  const { perTick, perRow } = fallRateAt(rules, level);
  return perRow / perTick;
}

/** The level that so many steps up from the first one lead to. */
export const levelAfter = ({ firstLevel, topLevel }: LinesRules, steps: number): number =>
  Math.min(firstLevel + Math.floor(steps), topLevel ?? Infinity);
