import type { Range } from '../../engine/range.ts';
import { roundedMs } from '../../formats/stored/settings.ts';
import { normalised } from '../../formats/text.ts';
import { MS_IN, type TimeUnit } from '../../words/handling.ts';

const TIME = /^(\d*[.,]?\d+|\d+[.,])\s*(?:(ms|milliseconds?|ミリ秒)|(f|fr|frames?|フレーム))?$/i;

/**
 * In milliseconds, or undefined if it is no time within `range`. A unit that is typed counts before
 * `unit`. A comma is a decimal mark, since no time here reaches a thousand.
 */
export function typedTime(text: string, unit: TimeUnit, { min, max }: Range): number | undefined {
  const [, amount, inMs, inFrames] = TIME.exec(normalised(text).trim()) ?? [];
  if (!amount) return undefined;
  const typedUnit = inMs ? 'ms' : inFrames ? 'frames' : unit;
  const ms = roundedMs(Number(amount.replace(',', '.')) * MS_IN[typedUnit]);
  return ms >= min && ms <= max ? ms : undefined;
}
