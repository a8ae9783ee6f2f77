import { makeSetup, type Variant } from '../../src/catalogue/variant.ts';
import { isOver, ONLY_SEAT, startGame, ticksOf } from '../../src/engine/game.ts';
import type { LogSlice } from '../../src/engine/history/log-slice.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { tickMsOf } from '../../src/engine/rule-set.ts';
import { BEGIN_MS, LAG_TICKS } from '../../src/online/timing.ts';
import { Aiming } from './aiming.ts';
import { Clock } from './clock.ts';
import { MoveChecker, type Foul } from './move-checker.ts';
import { STALL_MS } from './referee.ts';

/** Plays a solo game as its moves come, and sees that it keeps to the clock from start to end. */
export class SoloReferee {
  readonly recording: Recording;

  readonly #clock: Clock;
  readonly #checker: MoveChecker;
  #hasBegun = false;
  #time: number;
  /** How much longer it may take to begin, and then how far behind it may be. */
  #slackMs = BEGIN_MS;

  constructor(
    variant: Variant,
    seed: number,
    private readonly now: () => number,
  ) {
    this.recording = new Recording(startGame(makeSetup(variant, { seed })));
    this.#clock = new Clock(tickMsOf(this.recording.game.setup), 0, 0);
    const aiming = new Aiming(this.recording.game);
    this.#checker = new MoveChecker(this.recording, this.#clock, aiming, () => undefined);
    this.#time = now();
  }

  get isOver(): boolean {
    return isOver(this.recording.game);
  }

  /** To be asked many times a second. */
  isLate(): boolean {
    const ms = Math.max(0, this.now() - this.#time);
    this.#time = this.now();
    // The player's moves have been waiting for the server.
    if (ms > STALL_MS) this.#slackMs += ms;
    if (this.#hasBegun) this.#clock.advance(ms);
    else this.#slackMs -= ms;
    return (this.#clock.tick - ticksOf(this.recording.game)) * this.#clock.tickMs > this.#slackMs;
  }

  take(slice: LogSlice): Foul | null {
    if (!this.#hasBegun) this.#slackMs = LAG_TICKS * this.#clock.tickMs;
    this.#hasBegun = true;
    return this.#checker.play(ONLY_SEAT, slice);
  }
}
