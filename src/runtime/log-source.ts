import type { Report } from '../engine/game.ts';
import type { Entry, Log } from '../engine/history/log.ts';
import type { Recording } from '../engine/history/recording.ts';
import { canReceive } from '../engine/match/attacks.ts';
import { isPlayingRound } from '../engine/match/match.ts';
import type { GameRunner } from './game-runner.ts';
import type { Source } from './source.ts';

/** A receipt has to wait for its attack, which another remote seat may be yet to make. */
function isTooEarly({ game }: Recording, seat: number, { kind, tick }: Entry): boolean {
  const isInRound = game.match !== undefined && isPlayingRound(game.match, tick);
  return kind === 'receive' && isInRound && !canReceive(game, seat);
}

/**
 * Plays a seat from a log that is written elsewhere, such as on a rival's device. The seat goes
 * exactly as far as it has been declared to have gone, so nothing is predicted.
 */
export class LogSource implements Source {
  readonly isRemote = true;

  /** Both may grow at any time. Every entry before tick `ticks` must be in the log. */
  constructor(
    public log: Log,
    public ticks = 0,
  ) {}

  play(runner: GameRunner, seat: number): void {
    while (runner.step((recording, report) => this.#follow(recording, seat, report)));
  }

  /** Makes the seat's next entry or tick, and tells whether there was one to make. */
  #follow(recording: Recording, seat: number, report: Report): boolean {
    const { tick } = recording.game.players[seat];
    // The recording's log is a copy of the start of this one.
    const entry = this.log.entries(recording.logs[seat].end).next().value;
    if (!entry || entry.tick > tick) return tick < this.ticks && recording.followTick(seat, report);
    if (isTooEarly(recording, seat, entry)) return false;
    recording.followEntry(seat, entry.kind, report);
    return true;
  }
}
