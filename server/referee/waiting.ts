import type { MatchState } from '../../src/formats/online/news.ts';
import type { Clock } from './clock.ts';
import type { Seat } from './seats.ts';

/** Friends may claim the win after waiting this long. */
const CLAIM_MS = 60_000;
/** In a strict duel, how long each player may be away in all. */
const ABSENCE_MS = 30_000;
/** After a restart everyone has this long to connect again, at no cost. */
const GRACE_MS = 10_000;

const inSeconds = (ms: number) => Math.floor(ms / 1000);

/** Decides whether a match waits for those who are not there, and for how long. */
export class Waiting {
  readonly #isStrict: boolean;
  #graceMs: number;
  /** How long one player has been waiting for the other. */
  #waitedMs = 0;
  #waitedFor?: number;
  #lastAwaited: number[] = [];

  constructor(
    private readonly seats: Seat[],
    { isStrict, isRestored }: { isStrict: boolean; isRestored: boolean },
  ) {
    this.#isStrict = isStrict;
    this.#graceMs = isRestored ? GRACE_MS : 0;
  }

  /** With three or more, nobody waits. */
  holds(awaited: number[]): boolean {
    if (awaited.length === 0) this.#graceMs = 0;
    // It is noted here, since an absence may be over before any time has passed.
    else this.#lastAwaited = awaited;
    if (awaited.length !== 1 || awaited[0] !== this.#waitedFor) this.#waitedMs = 0;
    this.#waitedFor = awaited.at(0);
    return awaited.length > 0 && (this.seats.length === 2 || this.#graceMs > 0);
  }

  pass(ms: number, clock: Clock, awaited: number[]): void {
    if (clock.isHeld && awaited.length === 1) this.#waitedMs += ms;
    if (clock.isRunning) this.#lastAwaited = [];
    // The countdown after an absence is part of it, or going and coming would cost nothing.
    if (!clock.isRunning && this.#graceMs === 0)
      for (const seat of this.#lastAwaited) this.seats[seat].absentMs += ms;
    this.#graceMs = Math.max(0, this.#graceMs - ms);
  }

  mayClaim(seat: number): boolean {
    return !this.#isStrict && this.seats[seat].presence === 'here' && this.#waitedMs >= CLAIM_MS;
  }

  /** Those who have used up their absence. */
  overdue(awaited: number[]): number[] {
    return this.#isStrict ? awaited.filter((seat) => this.seats[seat].absentMs >= ABSENCE_MS) : [];
  }

  describe(awaited: number[]): MatchState['hold'] {
    const absentMs = Math.max(0, ...awaited.map((seat) => this.seats[seat].absentMs));
    return this.#isStrict
      ? { seconds: inSeconds(absentMs), limit: inSeconds(ABSENCE_MS) }
      : { seconds: inSeconds(this.#waitedMs), limit: inSeconds(CLAIM_MS) };
  }
}
