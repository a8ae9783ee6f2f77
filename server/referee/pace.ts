import { TICKS_PER_SECOND } from '../../src/engine/time.ts';

/** A longer gap between two messages points to the connection or to a freeze, and not to the clock. */
const HEARD_TICKS = 30;
/** More than the delay of a connection is likely to vary by. */
const DRIFT_TICKS = 45;
/** A seat that falls behind before it has played this long has hardly got going. */
const START_TICKS = 2 * TICKS_PER_SECOND;
/** Playing this long without a stop makes up for earlier lapses. */
const STEADY_TICKS = 30 * TICKS_PER_SECOND;
const MOST_LAPSES = 3;

/** Tells a seat whose clock runs slow from one that is merely far away, or cut off. */
export class Pace {
  #heardAt = -Infinity;
  /** What the connection alone accounts for. */
  #leastLag = Infinity;
  #gapEndedAt = 0;
  /** The seat's own tick when it last stopped. */
  #stoppedAt = -Infinity;
  #lapses = 0;

  get isTooSlow(): boolean {
    return this.#lapses >= MOST_LAPSES;
  }

  hear(clock: number, tick: number): void {
    this.#leastLag = Math.min(this.#leastLag, clock - tick);
    if (!this.#isHeard(clock)) this.#gapEndedAt = clock;
    this.#heardAt = clock;
  }

  /** For when the seat stops while the clock runs. `isDeclared` if its client said so itself. */
  stop(clock: number, tick: number, isDeclared: boolean): void {
    const played = tick - this.#stoppedAt;
    const hasDrifted = this.#isHeard(clock) && clock - this.#gapEndedAt > START_TICKS;
    const hasStalled = isDeclared && played < START_TICKS;
    if (played > STEADY_TICKS) this.#lapses = 0;
    if (clock - tick - this.#leastLag > DRIFT_TICKS && (hasDrifted || hasStalled)) this.#lapses++;
    this.#stoppedAt = tick;
    this.#heardAt = -Infinity;
  }

  #isHeard(clock: number): boolean {
    return clock - this.#heardAt < HEARD_TICKS;
  }
}
