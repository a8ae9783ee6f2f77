import { TICKS_PER_SECOND } from '../../src/engine/time.ts';

/** A longer gap in a seat's progress points to the connection or to a freeze, and not to its clock. */
const GAP_TICKS = 30;
/** More than the delay of a connection that has no such gaps is likely to vary by. */
const DRIFT_TICKS = 30;
/** A seat that falls behind before it has played this long has hardly got going. */
const START_TICKS = 2 * TICKS_PER_SECOND;
/** Playing this long without a stop makes up for earlier lapses. */
const STEADY_TICKS = 30 * TICKS_PER_SECOND;
const MOST_LAPSES = 3;

/** Tells a seat whose clock runs slow from one that is merely far away, or cut off. */
export class Pace {
  /** The clock when the seat last made progress. It is unset from a stop until the next. */
  #heardAt?: number;
  #heardTick = 0;
  #gapEndedAt = 0;
  /** Since it last got going. That much is down to the connection. */
  #leastLag = Infinity;
  /** The seat's own tick when it last stopped. */
  #stoppedAt = -Infinity;
  #lapses = 0;

  get isTooSlow(): boolean {
    return this.#lapses >= MOST_LAPSES;
  }

  hear(clock: number, tick: number): void {
    if (tick <= this.#heardTick) return;
    this.#leastLag = Math.min(
      this.#heardAt === undefined ? Infinity : this.#leastLag,
      clock - tick,
    );
    if (!this.#isHeard(clock)) this.#gapEndedAt = clock;
    this.#heardAt = clock;
    this.#heardTick = tick;
  }

  /** For when the seat goes away while the clock runs. `isDeclared` if its client said so itself. */
  judge(clock: number, tick: number, isDeclared: boolean): void {
    const played = tick - this.#stoppedAt;
    const isBehind = clock - tick - this.#leastLag > DRIFT_TICKS;
    const hasDrifted = this.#isHeard(clock) && clock - this.#gapEndedAt > START_TICKS;
    if (played > STEADY_TICKS) this.#lapses = 0;
    if (isBehind && (hasDrifted || (isDeclared && played < START_TICKS))) this.#lapses++;
    this.#stoppedAt = tick;
  }

  /** For any stop, whoever is its cause. */
  rest(): void {
    this.#heardAt = undefined;
  }

  #isHeard(clock: number): boolean {
    return clock - (this.#heardAt ?? -Infinity) < GAP_TICKS;
  }
}
