import { batch } from '@preact/signals-core';
import type { Placement } from '../../../bots/bot.ts';
import type { Fault, Target } from '../../../bots/drills/exercise.ts';
import { restOfSolution } from '../../../bots/drills/match/hand.ts';
import type { Miss } from '../../../bots/drills/match/judge.ts';
import { isBuildingInstead, standingOf, type Progress } from '../../../bots/drills/standing.ts';
import { movesOf } from '../../../bots/moves.ts';
import { startingBoardOf, type Labelled } from '../../../catalogue/variant.ts';
import { isTurn, type Action } from '../../../engine/action.ts';
import type { Block } from '../../../engine/field.ts';
import { canAct, outcomeOf, startGame } from '../../../engine/game.ts';
import { Recording } from '../../../engine/history/recording.ts';
import { playOut, playOutInSteps } from '../../../engine/history/replay.ts';
import type { Command } from '../../../formats/stored/settings.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import { observable, watch } from '../../../runtime/observable.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { write } from '../../../storage/store/writing.ts';
import { puzzleAttempts } from '../../../storage/training.ts';
import { reportIfFault } from '../../../ui/task-errors.ts';
import type { PartView, Play, PlayPart } from '../../play/index.ts';
import { labelledOf, type Assignment } from './assignment.ts';

export interface Verdict {
  isSolved: boolean;
  /** Where it is the target that was missed, and not the goal. */
  fault?: Fault;
  /** Where there is a rival. */
  miss?: Miss;
}

/** The same for the same exercise, whatever the order of its keys. */
function questionOf(exercise: Labelled): string {
  const { end, seed } = exercise.setup;
  const question = { seed, ...startingBoardOf(exercise), ...(end.kind === 'goal' && end.goal) };
  return JSON.stringify(question, Object.keys(question).sort());
}

/** Puts an exercise into the engine and judges it. Its moves are kept until it is solved, failed or retried. */
export class AttemptController implements PlayPart {
  assignment?: Assignment;
  @observable verdict: Verdict | null = null;
  /** What is left to place of the target. */
  @observable ghost: Block[] = [];
  /** Whether the solution was played for the player. Those moves are neither kept nor counted. */
  @observable wasShown = false;
  /** Whether the player has had a hint or the solution, at any try. */
  @observable wasHelped = false;

  /** The exercise as it was dealt, and its mirror image if that is right too. */
  #sides: Assignment[] = [];
  #labelled?: Labelled;
  #name?: string;
  #presses = 0;
  #hasConcluded = false;
  /** An exercise that has just been put in has no moves, but must not remove those that are stored. */
  #isLoading = false;

  constructor(private readonly play: Play) {
    const { engine, signal } = play;
    // On leaving, so that a browser's question does not come while a clock is running.
    signal.addEventListener('abort', () => this.#hasConcluded && void askToPersist());
    // Without a rival nothing moves by itself, so an interruption needs no pause menu.
    const isHeld = () => signal.aborted || document.hidden || this.assignment?.match !== undefined;
    const carryOn = () => !isHeld() && !this.verdict && engine.start();
    document.addEventListener('visibilitychange', carryOn, { signal });
    engine.subscribe({
      status: (status) => {
        if (status === 'paused') queueMicrotask(carryOn);
        if (status === 'over' && engine.game && !this.assignment?.match)
          this.#conclude({ isSolved: outcomeOf(engine.game, play.seat) === 'finished' });
      },
      event: ({ type }) => {
        if (type === 'lock') this.#keep();
        if (type === 'spawn') this.#judge();
      },
      jump: () => {
        [this.verdict, this.#presses] = [null, 0];
        if (!this.#isLoading) this.#keep();
        this.#judge();
      },
    });
  }

  get progress(): Progress | undefined {
    const { recording } = this.play.engine.runner;
    if (!recording) return undefined;
    const { game, replay } = recording;
    const moves = [...movesOf(replay, this.play.seat)];
    const { field: before } = (moves.at(-1)?.game ?? game).players[this.play.seat];
    return { game, before, moves: moves.map(({ placement }) => placement), presses: this.#presses };
  }

  /** Against a rival: the moves that are left of the solution. Undefined if the player has left it. */
  get restOfMatch(): Placement[] | undefined {
    const { progress } = this;
    const solution = this.assignment?.solution;
    return progress && solution && restOfSolution(solution, progress.moves, progress.game);
  }

  onVerdict(react: (verdict: Verdict) => void): void {
    watch(
      () => this.verdict,
      (verdict) => verdict && react(verdict),
    );
  }

  onHelp(react: () => void): void {
    watch(
      () => this.wasHelped,
      (wasHelped) => wasHelped && react(),
    );
  }

  /** With a `name`, the moves are stored, unless there is a rival. Exercises that share one keep only the last one's. */
  load(assignment: Assignment, name?: string): void {
    const { mirror, match } = assignment;
    this.#sides = mirror ? [assignment, { ...assignment, ...mirror }] : [assignment];
    [this.#name, this.ghost, this.wasHelped] = [match ? undefined : name, [], false];
    this.#isLoading = true;
    this.retry();
    this.#isLoading = false;
    // Storage may be slow, so play does not wait for it.
    this.#resume().catch(reportIfFault);
  }

  retry(): void {
    this.wasShown = false;
    const dealt = this.#sides.at(0);
    if (dealt) this.#play(dealt, new Recording(startGame(labelledOf(dealt).setup)));
  }

  /** Ends an attempt that another part has judged, such as one that has run out of time. */
  stop(verdict: Verdict = { isSolved: false }): void {
    if (!this.verdict) this.#conclude(verdict);
    this.play.engine.pause();
  }

  command(command: Command): void {
    if (command === 'retry' || command === 'restart') this.retry();
    // A verdict on a target pauses the game, and a paused game takes no undo.
    if (command === 'undo' && this.verdict && !this.assignment?.match) this.play.engine.start();
  }

  used(action: Action): void {
    if (action === 'left' || action === 'right' || isTurn(action)) this.#presses++;
  }

  view(): PartView {
    return { mode: this.#labelled?.variant };
  }

  #play(side: Assignment, recording: Recording): void {
    [this.assignment, this.#labelled] = [side, labelledOf(side)];
    this.play.engine.runner.load(recording);
  }

  /** Goes on with the mirror image, if that is what the player is building. */
  #changeSides(target: Target, progress: Progress): boolean {
    const other = this.#sides.find((side) => side !== this.assignment);
    const replay = this.play.engine.runner.recording?.replay;
    if (!other?.target || !replay) return false;
    const game = playOut({ ...replay, setup: labelledOf(other).setup });
    if (!isBuildingInstead(other.target, target, { ...progress, game })) return false;
    this.#play(other, new Recording(game, replay.logs));
    return true;
  }

  #judge(): void {
    const { engine, seat } = this.play;
    const target = this.assignment?.target;
    const progress = target && engine.game && canAct(engine.game, seat) && this.progress;
    if (!progress) return;
    const { ghost, fault, isDone } = standingOf(target, progress);
    if (fault && this.#changeSides(target, progress)) return;
    this.ghost = ghost;
    if (!fault && !isDone) return;
    this.#conclude({ isSolved: !fault, fault });
    engine.pause();
  }

  #conclude(verdict: Verdict): void {
    // Whoever waits for the verdict hears of it once the moves have been dropped.
    batch(() => {
      this.verdict = verdict;
      this.#hasConcluded = true;
      if (verdict.isSolved) this.ghost = [];
      this.#keep();
    });
  }

  /** Takes up the stored moves, unless the player has begun in the meantime. */
  async #resume(): Promise<void> {
    const [name, { runner }] = [this.#name, this.play.engine];
    const fresh = runner.recording;
    const stored = name === undefined ? undefined : (await puzzleAttempts.get(name))?.value;
    const side =
      stored && this.#sides.find((each) => questionOf(labelledOf(each)) === questionOf(stored));
    if (!side) return;
    const game = await inSlices(playOutInSteps(stored), this.play.signal);
    const hasBegun = runner.recording !== fresh || fresh?.logs.some(({ end }) => end.length > 0);
    if (!hasBegun) this.#play(side, new Recording(game, stored.logs));
  }

  #keep(): void {
    const [name, labelled, { recording }] = [this.#name, this.#labelled, this.play.engine.runner];
    if (name === undefined || !labelled || !recording || this.wasShown) return;
    const { outcome, pieces } = recording.game.players[this.play.seat];
    if (this.verdict || outcome || pieces === 0) void write([puzzleAttempts.deletion(name)]);
    else void puzzleAttempts.put(name, { ...labelled, ...recording.replay });
  }
}
