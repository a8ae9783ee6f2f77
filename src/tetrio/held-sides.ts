import { WIDTH } from '../engine/lines/player.ts';
import type { Handling } from './options.ts';

/** Left or right, as a step along a row. */
export type Side = -1 | 1;

/** Frames gathered towards the first repeat, and towards the next. */
interface Charge {
  das: number;
  arr: number;
}

/** Repeats the sideways keys. Of two that are down, only the newer one charges. */
export class HeldSides {
  readonly #held = new Map<Side, Charge>();
  side: Side = -1;

  constructor(private readonly handling: Handling) {}

  /** A key that went down during the countdown is `isCharged`. */
  press(side: Side, isCharged: boolean): void {
    const { das, dcd, arr } = this.handling;
    this.#held.set(side, { das: isCharged ? das - dcd : 0, arr });
    this.side = side;
  }

  release(side: Side): void {
    const other = -side as Side;
    this.#held.delete(side);
    if (!this.#held.has(other)) return;
    this.side = other;
    if (this.handling.cancel) this.press(other, false);
  }

  /** Makes the repeats wait for `dcd` frames. */
  cut(): void {
    const { das, dcd, arr } = this.handling;
    if (dcd === 0) return;
    for (const charge of this.#held.values()) {
      charge.das = Math.min(charge.das, das - dcd);
      charge.arr = arr;
    }
  }

  /** Lets part of a frame pass, and tells how many steps to `side` fall due in it. */
  stepsIn(frames: number): number {
    const charge = this.#held.get(this.side);
    if (!charge) return 0;
    const { das, arr } = this.handling;
    const repeating = Math.max(0, frames - Math.max(0, das - charge.das));
    charge.das = Math.min(charge.das + frames, das);
    if (charge.das < das) return 0;
    if (arr === 0) return WIDTH;
    charge.arr += repeating;
    const steps = Math.floor(charge.arr / arr);
    charge.arr -= steps * arr;
    return Math.min(steps, WIDTH);
  }
}
