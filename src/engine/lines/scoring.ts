import type { Clear, Spin } from '../events.ts';

const POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const ALL_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_QUAD_ALL_CLEAR = 3200;
const COMBO_POINTS = 50;
const CLASSIC_POINTS = [0, 40, 100, 300, 1200];

export const isDifficult = (lines: number, spin: Spin): boolean =>
  lines === 4 || (lines > 0 && spin !== 'none');

export function pointsFor(
  { lines, spin, backToBack, combo, allClear }: Clear,
  level: number,
): number {
  const base = POINTS[spin][lines];
  const extra = backToBack && lines === 4 ? BACK_TO_BACK_QUAD_ALL_CLEAR : ALL_CLEAR_POINTS[lines];
  return (
    level * (base + (backToBack ? base / 2 : 0) + (allClear ? extra : 0) + COMBO_POINTS * combo)
  );
}

export const classicPointsFor = (lines: number, level: number): number =>
  CLASSIC_POINTS[lines] * (level + 1);
