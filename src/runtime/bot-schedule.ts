/**
 * A pair takes up to this long to split and land. Any more of the time between two pieces goes on
 * pops, falling nuisance or a break between rounds, which a bot's speed does not count.
 */
const LANDING_TICKS = 30;
/** The most lost time that is made up, so that a bot never races for long. */
const MAX_LATE_TICKS = 60;

/**
 * When each piece of a bot with a set speed is due to drop. A piece that takes longer, such as a
 * spin, or that gravity locks early, is made up for by the next ones.
 */
export class Schedule {
  #due?: number;

  constructor(private readonly ticksAPiece: number) {}

  /** The tick for a piece that appears at `now`, `waited` ticks after the last one was in play. */
  next(now: number, waited: number): number {
    const last = this.#due === undefined ? now : this.#due + Math.max(0, waited - LANDING_TICKS);
    const start = Math.min(Math.max(last, now - waited - MAX_LATE_TICKS), now + this.ticksAPiece);
    this.#due = start + this.ticksAPiece;
    return this.#due;
  }
}
