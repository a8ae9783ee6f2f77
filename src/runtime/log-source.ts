import { isOver, type Report } from '../engine/game.ts';
import { canFollow, type LogSlice } from '../engine/history/log-slice.ts';
import type { Entry, Log } from '../engine/history/log.ts';
import type { Recording } from '../engine/history/recording.ts';
import { canReceive } from '../engine/match/attacks.ts';
import { isPlayingRound } from '../engine/match/match.ts';
import { TICK_MS } from '../engine/time.ts';
import type { GameRunner, Source } from './game-runner.ts';

/** The log is played a little faster than it was made, to work off the lag from a late packet. */
const CATCH_UP_SPEED = 1.05;
/** However many entries a log crowds into a tick, the page gets to draw after so many. */
const STEPS_AT_ONCE = 300;

/** Whether the entry is the receipt of an attack that has not been made. */
export function lacksAttack({ game }: Recording, seat: number, { kind, tick }: Entry): boolean {
  const isInRound = game.match !== undefined && isPlayingRound(game.match, tick);
  return kind === 'receive' && isInRound && !canReceive(game, seat);
}

/**
 * Plays a seat from a log that is written on another device. The seat never goes further than it has
 * been declared to have gone, so nothing is predicted. The log comes in bursts, and is played evenly.
 */
export class LogSource implements Source {
  readonly isRemote = true;
  /** Asked before each step, which is `entry` or else a tick. The seat stops where this refuses. */
  mayStep: (entry?: Entry) => boolean = () => true;

  /** The tick that the seat is due to have reached, and the time at which that was worked out. */
  #due = 0;
  #time = -Infinity;

  /** Every entry before tick `ticks` is in the log. The seat is shown at most `maxLag` ticks behind that. */
  constructor(
    readonly log: Log,
    public ticks: number,
    private readonly maxLag: number,
  ) {}

  /** Takes what is new in a slice. `early` means that the part before it is missing. */
  add({ from, bytes, ticks }: LogSlice): 'taken' | 'early' | 'impossible' {
    const { length } = this.log.end;
    if (from > length) return 'early';
    const fresh = bytes.subarray(length - from);
    if (!canFollow(this.log, fresh, this.ticks, ticks)) return 'impossible';
    this.log.extend(fresh);
    this.ticks = Math.max(this.ticks, ticks);
    return 'taken';
  }

  /** Has the next `play` go through all that there is. */
  hurry(): void {
    this.#due = this.ticks;
  }

  play(runner: GameRunner, seat: number, time: number): void {
    const paced = this.#due + (Math.max(0, time - this.#time) * CATCH_UP_SPEED) / TICK_MS;
    this.#due = Math.min(this.ticks, Math.max(paced, this.ticks - this.maxLag));
    this.#time = Math.max(this.#time, time);
    const step = (recording: Recording, report: Report) =>
      this.step(recording, seat, Math.floor(this.#due), report);
    for (let steps = 0; steps < STEPS_AT_ONCE && runner.step(step); steps++);
  }

  /** Makes the seat's next entry, or its next tick up to `until`. False if there is none to make. */
  step(recording: Recording, seat: number, until: number, report?: Report): boolean {
    // The log may go on past the end, where its own device had not yet heard of that.
    if (isOver(recording.game)) return false;
    const { tick } = recording.game.players[seat];
    // The recording's log is a copy of the start of this one.
    const next = this.log.entries(recording.logs[seat].end).next().value;
    const entry = next && next.tick <= tick ? next : undefined;
    if (!this.mayStep(entry)) return false;
    if (!entry) return tick < until && recording.followTick(seat, report);
    // The other seat may be played from a log too, and be yet to make the attack.
    if (lacksAttack(recording, seat, entry)) return false;
    recording.followEntry(seat, entry.kind, report);
    return true;
  }
}
