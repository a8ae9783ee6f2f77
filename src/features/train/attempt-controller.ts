import { startingBoardOf, type Labelled } from '../../catalogue/variant.ts';
import { startGame } from '../../engine/game.ts';

import { Recording } from '../../engine/history/recording.ts';
import { playingOut } from '../../engine/history/replay.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { puzzleAttempts } from '../../storage/lab-and-puzzles.ts';
import { inSlices } from '../../ui/in-slices.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { toolButton, type PartView, type Play, type PlayPart } from '../play/index.ts';

/** The same for the same puzzle, whatever the order of its keys. */
function questionOf(puzzle: Labelled): string {
  const { end } = puzzle.setup;
  const question = { ...startingBoardOf(puzzle), ...(end.kind === 'goal' && end.goal) };
  return JSON.stringify(question, Object.keys(question).sort());
}

/** Puts a puzzle into the engine, and keeps its moves until it is solved, failed or retried. */
export class AttemptController implements PlayPart {
  /** Whether the solution was played for the player. Those moves are neither kept nor counted. */
  wasShown = false;

  /** The puzzles from links share a name, so only the last one played is kept. */
  constructor(
    private readonly play: Play,
    private readonly name: string,
    private readonly puzzle: Labelled,
  ) {}

  begin(): void {
    const { engine, signal } = this.play;
    // Nothing moves by itself here, so an interruption needs no pause menu.
    const carryOn = () => !signal.aborted && !document.hidden && engine.start();
    document.addEventListener('visibilitychange', carryOn, { signal });
    engine.subscribe({ status: (status) => status === 'paused' && queueMicrotask(carryOn) });
    // Storage may be slow, so play does not wait for it.
    this.#resume(this.#startAfresh()).catch(reportIfFault);
    engine.subscribe({
      event: ({ type }) => (type === 'lock' || type === 'end') && this.#keep(),
      jump: () => this.#keep(),
    });
  }

  retry(): void {
    this.wasShown = false;
    this.#startAfresh();
  }

  command(command: Command): void {
    if (command === 'retry' || command === 'restart') this.retry();
  }

  view(): PartView {
    return { tools: toolButton(this.play, 'retry') };
  }

  #startAfresh(): Recording {
    const recording = new Recording(startGame(this.puzzle.setup));
    this.play.engine.runner.load(recording);
    return recording;
  }

  /** Takes up the stored moves, unless the player has begun in the meantime. */
  async #resume(fresh: Recording): Promise<void> {
    const { runner } = this.play.engine;
    const stored = (await puzzleAttempts.list()).get(this.name);
    if (!stored || questionOf(stored) !== questionOf(this.puzzle)) return;
    const game = await inSlices(playingOut(stored), this.play.signal);
    const hasBegun = runner.recording !== fresh || fresh.logs.some(({ end }) => end.length > 0);
    if (!hasBegun) runner.load(new Recording(game, stored.logs));
  }

  #keep(): void {
    const { recording } = this.play.engine.runner;
    if (!recording || this.wasShown) return;
    const { outcome, pieces } = recording.game.players[this.play.seat];
    if (outcome || pieces === 0) return void puzzleAttempts.remove(this.name);

    void puzzleAttempts.put(this.name, { ...this.puzzle, ...recording.replay });
  }
}
