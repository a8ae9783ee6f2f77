import type { Report } from '../engine/game.ts';
import { followStep } from '../engine/history/follow.ts';
import type { LogCopy } from '../engine/history/log-slice.ts';
import type { Recording } from '../engine/history/recording.ts';
import { TICK_MS } from '../engine/time.ts';
import type { GameRunner, Source } from '../runtime/game-runner.ts';

/** The log is played a little faster than it was made, to work off the lag from a late message. */
const CATCH_UP_SPEED = 1.02;
/** A well is shown at most this far behind what is known of it. */
const MAX_LAG_TICKS = 24;

/** Plays a seat from its log as that arrives. The log comes in bursts, and is played evenly while `isEven` holds. */
export class Mirror implements Source {
  readonly isRemote = true;

  /** The tick that the seat is due to have reached, and the time at which that was worked out. */
  #due = 0;
  #time = Infinity;

  constructor(
    private readonly copy: LogCopy,
    private readonly isEven: () => boolean,
  ) {}

  play(runner: GameRunner, seat: number, time: number): void {
    const { copy } = this;
    const tick = runner.game?.players[seat].tick ?? 0;
    const paced = this.#due + (Math.max(0, time - this.#time) * CATCH_UP_SPEED) / TICK_MS;
    this.#due = Math.min(
      copy.ticks,
      Math.max(paced, tick, copy.ticks - (this.isEven() ? MAX_LAG_TICKS : 0)),
    );
    this.#time = time;
    const hasEntriesLeft = runner.recording?.logs[seat].end.length !== copy.log.end.length;
    if (tick >= Math.floor(this.#due) && !(tick === copy.ticks && hasEntriesLeft)) return;
    runner.step((recording: Recording, report: Report) => {
      while (followStep(recording, seat, copy, Math.floor(this.#due), report));
      return true;
    });
  }
}
