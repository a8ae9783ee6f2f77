import { LAB_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup } from '../../catalogue/variant.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import type { Link } from '../../engine/events.ts';
import { ONLY_SEAT, ticksOf } from '../../engine/game.ts';
import { Log } from '../../engine/history/log.ts';
import { Playback } from '../../engine/history/playback.ts';
import type { Board, GameName } from '../../engine/setup.ts';

const SPEEDS = { normal: 1, slow: 0.35, instant: Infinity };
type Speed = keyof typeof SPEEDS;

const STOPS = ['link', 'clear'] as const;

/** A board resolving is a replay in which nobody does anything. */
function playbackOf(game: GameName, board: Board): Playback {
  const setup = makeSetup({ game, mode: LAB_MODE }, { board });
  return new Playback({ setup, logs: [new Log()], ticks: Infinity }, ONLY_SEAT, STOPS);
}

function surveyed(playback: Playback): Playback {
  if (playback.stops.length === 0) Array.from(playback.survey());
  return playback;
}

const linksAt = (stops: Playback['stops']): Link[] =>
  stops.flatMap(({ event }) => (event?.type === 'link' ? event.link : []));

export const chainOf = (game: GameName, board: Board): Link[] =>
  linksAt(surveyed(playbackOf(game, board)).stops);

/** Runs, steps and rewinds the board in the lab. */
export class BoardPlayback {
  speed: Speed = 'normal';
  #source!: { game: GameName; shown: Board; run: Board };
  #playback!: Playback;
  #stopsAtNext = false;

  constructor(private readonly engine: EngineController) {
    engine.runner.pausesOnStall = false;
    engine.runner.speed = () => (this.speed === 'instant' ? 1 : SPEEDS[this.speed]);
    engine.subscribe({
      event: ({ type }) => {
        if (this.#stopsAtNext && STOPS.some((stop) => stop === type)) engine.pause();
      },
    });
  }

  /** The links that have popped so far. */
  get links(): Link[] {
    return linksAt(this.#playback.stopsPassed);
  }

  /** `run` is the `shown` board with its page's piece locked in. */
  load(game: GameName, shown: Board, run: Board): void {
    this.#source = { game, shown, run };
    this.rewind();
  }

  rewind(): void {
    this.#playback = playbackOf(this.#source.game, this.#source.shown);
    this.engine.runner.load(this.#playback, 'editing');
  }

  run(): void {
    if (this.engine.status === 'over') this.rewind();
    this.#begin(false);
    if (this.speed !== 'instant') return this.engine.start();
    this.#playback.seek(this.#playback.end);
    this.engine.runner.jumped();
  }

  /** Moves on to the next speed, which applies to a run that is under way too. */
  changeSpeed(): void {
    const speeds = Object.keys(SPEEDS) as Speed[];
    this.speed = speeds[(speeds.indexOf(this.speed) + 1) % speeds.length];
    if (this.speed !== 'instant' || !this.engine.isLive) return;
    if (this.#stopsAtNext) this.step(1);
    else this.run();
  }

  /** Plays on to the next link, or jumps back to the last. */
  step(direction: 1 | -1): void {
    this.#begin(true);
    if (direction > 0 && this.speed !== 'instant' && !this.engine.isLive)
      return this.engine.start();
    this.engine.pause();
    this.#playback.step(direction);
    if (ticksOf(this.#playback.game) === 0) this.rewind();
    else this.engine.runner.jumped();
  }

  #begin(stopsAtNext: boolean): void {
    this.#stopsAtNext = stopsAtNext;
    if (this.engine.status !== 'editing') return;
    this.#playback = surveyed(playbackOf(this.#source.game, this.#source.run));
    this.engine.runner.load(this.#playback);
  }
}
