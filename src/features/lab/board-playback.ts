import type { EngineController } from '../../components/engine-controller.ts';
import type { Link } from '../../engine/events.ts';
import { ONLY_SEAT, ticksOf } from '../../engine/game.ts';
import { Playback } from '../../engine/history/playback.ts';
import type { Replay } from '../../engine/history/replay.ts';
import { observable } from '../../runtime/observable.ts';
import { mergedBoard, resolving, steering } from './page-replay.ts';
import { boardAfter } from './position.ts';
import { hasNext, pagesAhead, parentOf } from './tree.ts';
import type { Workbench } from './workbench.ts';

const SPEEDS = { normal: 1, slow: 0.35, instant: Infinity };
type Speed = keyof typeof SPEEDS;

const STOPS = ['link', 'clear'] as const;
/** How long a run stays on a page whose piece cannot be steered, or that has none. */
const STAY_MS = 600;

function surveyed(replay: Replay): Playback {
  const playback = new Playback(replay, ONLY_SEAT, STOPS);
  Array.from(playback.survey());
  return playback;
}

/** Shows the bench's page, and runs or steps through it and on along its line. */
export class BoardPlayback {
  @observable speed: Speed = 'normal';
  #playback!: Playback;
  #stopsAtNext = false;
  /** The pages that a run has still to play, even while it is paused. Null outside a run. */
  #ahead: number[] | null = null;
  @observable private stay = 0;

  constructor(
    private readonly engine: EngineController,
    private readonly bench: Pick<Workbench, 'study' | 'at' | 'page' | 'go'>,
  ) {
    engine.runner.pausesOnStall = false;
    engine.subscribe({
      event: ({ type }) => {
        if (this.#stopsAtNext && STOPS.some((stop) => stop === type)) engine.pause();
      },
      // The runner has to finish its step before it is given another game.
      status: (status) => status === 'over' && queueMicrotask(() => this.isRunning || this.#goOn()),
    });
  }

  get isRunning(): boolean {
    return this.engine.isLive || this.stay !== 0;
  }

  /** The links that have popped so far. */
  get links(): Link[] {
    return this.#playback.stopsPassed.flatMap(({ event }) =>
      event?.type === 'link' ? event.link : [],
    );
  }

  get canStep(): boolean {
    return (
      hasNext(this.bench.study.pages, this.bench.at) ||
      (this.#isUnsettled && this.engine.status !== 'over')
    );
  }

  /** Ends any run, and shows the page at rest. */
  show(): void {
    this.stop();
    this.#playback = new Playback(resolving(this.bench.study, this.bench.page.board), ONLY_SEAT);
    this.engine.runner.speed = () => (this.speed === 'instant' ? 1 : SPEEDS[this.speed]);
    this.engine.runner.load(this.#playback, 'editing');
  }

  /** Ends any run, and leaves the engine to something else. */
  stop(): void {
    clearTimeout(this.stay);
    [this.stay, this.#ahead, this.#stopsAtNext] = [0, null, false];
  }

  pause(): void {
    clearTimeout(this.stay);
    this.stay = 0;
    this.engine.pause();
  }

  /** Plays the page out, and then the main line after it. */
  run(): void {
    const { study, at } = this.bench;
    const ahead = this.#ahead ?? pagesAhead(study.pages, at);
    if (this.engine.status === 'over' && ahead.length === 0) this.show();
    if (this.speed === 'instant') return this.#finish(ahead);
    const isDone =
      this.engine.status === 'editing'
        ? !this.#isUnsettled && ahead.length > 0
        : this.engine.status === 'over';
    this.#ahead = ahead;
    if (isDone) return this.#goOn();
    this.#begin(false);
    this.engine.start();
  }

  /** Plays these pages, each of which follows the one before. */
  playOut(path: number[]): void {
    if (this.speed === 'instant') return this.#finish(path);
    this.#ahead = [...path];
    this.#goOn();
  }

  /** Shows what the page leaves, if it clears or pops anything. */
  settle(): void {
    if (this.engine.status === 'over') return;
    this.show();
    if (this.#isUnsettled) this.#finish([]);
  }

  /** Moves on to the next speed, which applies to a run that is under way too. */
  changeSpeed(): void {
    const speeds = Object.keys(SPEEDS) as Speed[];
    this.speed = speeds[(speeds.indexOf(this.speed) + 1) % speeds.length];
    if (this.speed === 'instant' && this.isRunning) {
      if (this.#stopsAtNext) this.#jump(1);
      else this.run();
    }
  }

  /** Plays on to the next link, or else turns to the next page. */
  step(): void {
    const { study, at } = this.bench;
    // A second tap does not wait for the first to be played.
    if (this.#stopsAtNext && this.engine.isLive) this.#jump(1);
    this.stop();
    const isResolving = this.#isUnsettled && this.engine.status !== 'over';
    if (isResolving) this.#begin(true);
    const { stops, stopsPassed } = this.#playback;
    const hasLinksLeft =
      isResolving && stops.slice(stopsPassed.length).some(({ event }) => event?.type === 'link');
    if (hasNext(study.pages, at) && !hasLinksLeft) this.bench.go(at + 1);
    else if (this.speed === 'instant') this.#jump(1);
    else if (isResolving) this.engine.start();
  }

  stepBack(): void {
    const { study, at } = this.bench;
    this.stop();
    const isAtRest = this.engine.status === 'editing';
    if (!isAtRest && this.links.length > 0) return this.#jump(-1);
    // A drawing that has been run goes back to how it was drawn.
    const leavesPage = at > 0 && (isAtRest || this.bench.page.piece.length > 0);
    this.bench.go(leavesPage ? parentOf(study.pages, at) : at);
  }

  get #isUnsettled(): boolean {
    const { study, page } = this.bench;
    return boardAfter(study, page).rows.join() !== mergedBoard(study, page).rows.join();
  }

  #begin(stopsAtNext: boolean): void {
    this.#stopsAtNext = stopsAtNext;
    if (this.engine.status === 'editing')
      this.#load(resolving(this.bench.study, mergedBoard(this.bench.study, this.bench.page)));
  }

  #load(replay: Replay): void {
    this.#playback = surveyed(replay);
    this.engine.runner.load(this.#playback);
  }

  #jump(direction: 1 | -1): void {
    this.engine.pause();
    this.#playback.step(direction);
    if (ticksOf(this.#playback.game) === 0) this.bench.go(this.bench.at);
    else this.engine.runner.jumped();
  }

  #finish(path: number[]): void {
    const last = path.at(-1);
    if (last !== undefined) this.bench.go(last);
    this.stop();
    this.#begin(false);
    this.#playback.seek(this.#playback.end);
    this.engine.runner.jumped();
  }

  /** Plays the next page of a run. */
  #goOn(): void {
    const ahead = this.#ahead;
    const next = ahead?.shift();
    if (next === undefined) {
      this.#ahead = null;
      return;
    }
    this.bench.go(next);
    this.#ahead = ahead;
    const replay = steering(this.bench.study, this.bench.page);
    if (replay) {
      this.#load(replay);
      this.engine.start();
    } else {
      this.stay = window.setTimeout(() => {
        this.stay = 0;
        if (ahead?.length || this.#isUnsettled) this.run();
        else this.#goOn();
      }, STAY_MS / SPEEDS[this.speed]);
    }
  }
}
