import { TICK_MS } from '../engine/time.ts';
import type { Settings } from '../formats/stored/settings.ts';
import { t } from './translate.ts';

export type TimeUnit = Settings['timeUnit'];

export const MS_IN: Record<TimeUnit, number> = { ms: 1, frames: TICK_MS };

/** A time in that unit, to a hundredth. */
export const timeIn = (unit: TimeUnit, ms: number): number =>
  Math.round((100 * ms) / MS_IN[unit]) / 100;

/** As `5.5 frames` or `91.67 ms`. */
export const describeTime = (unit: TimeUnit, ms: number): string =>
  t(`settings.times.${unit}`, { amount: timeIn(unit, ms) });
