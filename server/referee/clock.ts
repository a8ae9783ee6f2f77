import { AHEAD_TICKS, RECEIVE_TICKS } from '../../src/online/timing.ts';

/** The tick that every seat of a match should be playing. */
export class Clock {
  isHeld = false;
  /** How often it has been set anew. */
  resumes = 0;

  #tick: number;
  #highest: number;
  #ceiling = 0;

  /** `highest` is the furthest that any client may have been told that it had come. */
  constructor(
    readonly tickMs: number,
    tick: number,
    public countdownMs: number,
    highest = tick,
  ) {
    this.#tick = tick;
    this.#highest = highest;
  }

  get tick(): number {
    return Math.floor(this.#tick);
  }

  get isRunning(): boolean {
    return !this.isHeld && this.countdownMs === 0;
  }

  /** No honest seat is past this tick. */
  get ceiling(): number {
    return Math.max(this.#ceiling, this.tick + AHEAD_TICKS);
  }

  /** The last tick at which an attack that is delivered now may be received. */
  get deadline(): number {
    return this.#highest + RECEIVE_TICKS;
  }

  advance(ms: number): void {
    if (this.isHeld) return;
    this.#tick += Math.max(0, ms - this.countdownMs) / this.tickMs;
    this.countdownMs = Math.max(0, this.countdownMs - ms);
    this.#highest = Math.max(this.#highest, this.tick);
  }

  /** Clients play on until they hear of it. */
  hold(): void {
    this.isHeld = true;
    this.#ceiling = this.deadline;
  }

  /** It goes on from the seat that is furthest behind. The others start when it reaches them. */
  resume(tick: number, countdownMs: number): void {
    this.isHeld = false;
    this.resumes++;
    this.#tick = tick;
    this.#highest = Math.max(this.#highest, tick);
    this.countdownMs = countdownMs;
  }
}
