import type { Update } from '../formats/online/news.ts';

/**
 * The referee's clock, as a client hears it. It is behind the real one by the time that the quickest
 * message took, so a seat that keeps to it is never ahead.
 */
export class HeardClock {
  /** The last tick that the referee has named. */
  tick = 0;

  /** The time at which the clock would have been at tick 0. */
  #origin = Infinity;
  #resumes = 0;

  constructor(private readonly tickMs: number) {}

  /** Tells whether the clock has been set anew. */
  hear({ clock, countdownMs, resumes }: Omit<Update, 'type'>, time: number): boolean {
    const isReset = resumes !== this.#resumes;
    const origin = time + countdownMs - clock * this.tickMs;
    this.#origin = isReset ? origin : Math.min(this.#origin, origin);
    this.#resumes = resumes;
    this.tick = clock;
    return isReset;
  }

  /** For when it has stood still, or may have. */
  forget(): void {
    this.#origin = Infinity;
  }

  /** Negative if the clock has passed that tick. */
  msUntil(tick: number, time: number): number {
    return this.#origin + tick * this.tickMs - time;
  }
}
