// A browser gives the standard mapping only to the pads that it knows. Any other pad reports its
// d-pad as axes, in one of a few forms, among triggers and pedals that rest at one end. So each
// axis is watched, and its kind is inferred from how it moves.
import { axisInput } from '../formats/stored/settings.ts';

/** Button indices in the standard mapping. */
export const DPAD = { up: 12, down: 13, left: 14, right: 15 } as const;

/** The gap between the two keeps a stick that hovers at the edge from pressing again and again. */
const PRESS = 0.6;
const RELEASE = 0.4;
const NOISE = 0.05;
/** An axis that stands still in the middle for so many readings rests there. */
const STILL_READINGS = 3;

/**
 * A hat is a d-pad on one axis. It rests above 1, and goes clockwise in eight steps from -1 for up.
 */
const HAT_STEP = 2 / 7;
const HAT_WAYS = [DPAD.up, DPAD.right, DPAD.down, DPAD.left];

function hatButtons(value: number): number[] {
  const step = Math.round((value + 1) / HAT_STEP);
  if (step > 7 || Math.abs(step * HAT_STEP - 1 - value) > NOISE) return [];
  return [HAT_WAYS[Math.floor(step / 2)], HAT_WAYS[Math.ceil(step / 2) % 4]];
}

class Axis {
  isHat = false;
  /** Whether it has ever stood between its middle and its ends, as a d-pad cannot. */
  isAnalogue = false;
  /** The end at which it rests, or 0 for the middle. */
  rest: number;
  /** The way that it is pushed, or 0. */
  tilt = 0;
  #stillReadings = 0;

  constructor(public value: number) {
    this.rest = Math.abs(value) > RELEASE ? Math.sign(value) : 0;
  }

  follow(value: number): void {
    const size = Math.abs(value);
    this.isHat ||= size > 1 + NOISE;
    this.isAnalogue ||= size > NOISE && size < 1 - NOISE;
    // A pad shows itself only once it is used, so a stick may have been held at the first reading.
    const isStill = size < RELEASE / 2 && Math.abs(value - this.value) < NOISE / 5;
    this.#stillReadings = isStill ? this.#stillReadings + 1 : 0;
    if (this.#stillReadings >= STILL_READINGS) this.rest = 0;
    const way = Math.sign(value);
    this.tilt = way !== this.rest && size > (way === this.tilt ? RELEASE : PRESS) ? way : 0;
    this.value = value;
  }
}

export interface AxisUse {
  /** An axis that the player has bound to something no longer stands in for the d-pad. */
  isBound(input: number): boolean;
  /** Whether an analogue stick that is pushed up counts as the d-pad's up. */
  stickUp: boolean;
}

/** The axes of one pad, and what has been learnt of them. */
export class PadAxes {
  readonly #axes: Axis[] = [];

  /** The inputs that they are pressing now. */
  read({ axes: values, mapping }: Gamepad, use: AxisUse): number[] {
    values.forEach((value, index) => (this.#axes[index] ??= new Axis(value)).follow(value));
    return this.#axes.flatMap((axis, index) => {
      if (axis.isHat) return hatButtons(axis.value);
      if (axis.tilt === 0) return [];
      const input = axisInput(index, axis.tilt);
      return use.isBound(input) ? input : (this.#asDpad(index, mapping === 'standard', use) ?? []);
    });
  }

  /** The first two axes steer on any pad. On Linux, a d-pad is the last two of up to eight. */
  #asDpad(index: number, isStandard: boolean, { stickUp }: AxisUse): number | undefined {
    const { length } = this.#axes;
    const first = index < 2 ? 0 : length - 2;
    const pair = this.#axes.slice(first, first + 2);
    const isDpad = !isStandard && pair.every(({ isAnalogue }) => !isAnalogue);
    if (index < first || pair.some(({ rest }) => rest !== 0)) return undefined;
    if (first > 0 && !(isDpad && length <= 8)) return undefined;
    const isPositive = this.#axes[index].tilt > 0;
    if (index === first) return isPositive ? DPAD.right : DPAD.left;
    if (isPositive) return DPAD.down;
    return isDpad || stickUp ? DPAD.up : undefined;
  }
}
