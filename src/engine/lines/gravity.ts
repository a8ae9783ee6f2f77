import { lookUp } from '../table.ts';
import { grown } from './growth.ts';
import type { LinesPlayer } from './player.ts';
import type { LinesRules } from './rules.ts';

const SUBROWS_A_ROW = 65536;
const STEP_SPEED_A_ROW = 256;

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
  if ('steps' in gravity) {
    const [, speed] = gravity.steps.findLast(([from]) => from <= level) ?? gravity.steps[0];
    return { perTick: speed, perRow: STEP_SPEED_A_ROW };
  }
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
