import { startGame } from '../../engine/game.ts';
import { Log } from '../../engine/history/log.ts';
import { Recording } from '../../engine/history/recording.ts';
import { playOut } from '../../engine/history/replay.ts';
import type { Setup } from '../../engine/setup.ts';
import { puzzleAttempts } from '../../storage/lab-and-puzzles.ts';

/** The same for the same puzzle, whatever the order of its keys. */
const questionOf = ({ board, goal }: Setup) =>
  JSON.stringify([board, goal], Object.keys({ ...board, ...goal }).sort());

/** The moves made so far in one puzzle, kept until it is solved, failed or started again. */
export class Attempt {
  recording: Recording;

  /** The puzzles from links share a name, so only the last one played is kept. */
  constructor(
    private readonly name: string,
    private readonly setup: Setup,
  ) {
    this.recording = new Recording(startGame(setup));
  }

  /** Takes up the stored moves, and tells whether it did. A player who has begun is left alone. */
  async resume(): Promise<boolean> {
    const { recording } = this;
    const stored = (await puzzleAttempts.list()).get(this.name);
    const hasBegun = recording !== this.recording || recording.log.end.length > 0;
    if (!stored || hasBegun || questionOf(stored.setup) !== questionOf(this.setup)) return false;
    this.recording = new Recording(playOut(stored), stored.log);
    return true;
  }

  keep(): void {
    const { game, replay } = this.recording;
    if (game.outcome || game.players[0].pieces === 0) return void puzzleAttempts.remove(this.name);
    // A copy, since play goes on while it is written.
    void puzzleAttempts.put(this.name, { ...replay, log: new Log(replay.log.bytes()) });
  }

  restart(): void {
    this.recording = new Recording(startGame(this.setup));
    this.keep();
  }
}
