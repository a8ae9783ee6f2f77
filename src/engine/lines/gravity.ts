import { lookUp } from '../table.ts';
import { grown } from './growth.ts';
import type { LinesPlayer } from './player.ts';
import type { LinesRules } from './rules.ts';

const SUBROWS_A_ROW = 65536;

/** A falling piece gathers `perTick` at each tick, and goes down a row for each `perRow` of that. */
export interface FallRate {
  perTick: number;
  perRow: number;
}

type Falling = Pick<LinesPlayer, 'level' | 'extraGravity'>;

export const extraGravityAt = ({ gravityGrowth }: LinesRules, clock: number): number =>
  grown(SUBROWS_A_ROW, gravityGrowth, clock) - SUBROWS_A_ROW;

export function fallRateAt(
  { gravity, firstLevel }: LinesRules,
  { level, extraGravity }: Falling,
): FallRate {
  return 'ticksARow' in gravity
    ? { perTick: 1, perRow: lookUp(gravity.ticksARow, level - firstLevel) }
    : {
        perTick: lookUp(gravity.subrowsATick, level - firstLevel) + extraGravity,
        perRow: SUBROWS_A_ROW,
      };
}

export function ticksARowAt(rules: LinesRules, player: Falling): number {
  const { perTick, perRow } = fallRateAt(rules, player);
  return perRow / perTick;
}

/** The level that so many steps up from the first one lead to. */
export const levelAfter = ({ firstLevel, topLevel }: LinesRules, steps: number): number =>
  Math.min(firstLevel + Math.floor(steps), topLevel ?? Infinity);
