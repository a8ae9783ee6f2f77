import type { Action } from '../engine/action.ts';
import type { Button } from '../engine/buttons.ts';
import type { GameEvent } from '../engine/events.ts';
import {
  controlOf,
  isOver,
  seatsOf,
  ticksToChange,
  viewOf,
  type Game,
  type Report,
} from '../engine/game.ts';
import { buttonStep } from '../engine/history/log.ts';
import type { Playback } from '../engine/history/playback.ts';
import { Recording } from '../engine/history/recording.ts';
import { rulesOf, tickMsOf } from '../engine/rule-set.ts';
import { TICK_MS } from '../engine/time.ts';
import type { Control, View } from '../engine/well.ts';

export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'editing';
export type PauseCause = 'stalled' | 'unplugged';

export interface RunnerSubscriber {
  /** Something happened in the game. The step that caused it is complete. */
  event?(event: GameEvent, seat: number, time: number): void;
  /** The game jumped to another state: loaded, undone or sought. */
  jump?(): void;
  status?(status: Status): void;
}

/** A call of the clock that is later than this is a stall, and its ticks are skipped. */
const STALL_MS = 650;

/**
 * Runs one game: turns the passing of time into ticks, lets each seat's sources act between them,
 * and tells its subscribers what happens. It is told the time, in ms, and has no timer or DOM.
 */
export class GameRunner {
  /** Ticks played in a tick's time. */
  speed: () => number = () => 1;
  /** If this is off, as in a replay or a room's match, a stall only loses its time. */
  pausesOnStall = true;

  readonly #subscribers = new Set<RunnerSubscriber>();
  readonly #sources = new Map<Source, number>();
  #played: Recording | Playback | null = null;
  #status: Status = 'paused';
  #events: [GameEvent, number][] = [];
  /** Each seat's view, cached until the next step. */
  #views: View[] = [];
  #now = 0;
  #nextTick = 0;
  #tickMs = TICK_MS;
  #playBegins = 0;
  #stallEnd = -Infinity;
  #wakesAt?: number;
  /** Set while the next tick waits for a source that is late. */
  #wait?: { seat: number; since: number };
  #pauseCause?: PauseCause;

  get game(): Game | null {
    return this.#played?.game ?? null;
  }

  /** Null while a replay is being watched. */
  get recording(): Recording | null {
    return this.#played instanceof Recording ? this.#played : null;
  }

  get status(): Status {
    return this.#status;
  }

  /** How far the clock has come. */
  get now(): number {
    return this.#now;
  }

  /** When the last stall ended. An input event that is older was made while the page was frozen. */
  get stallEnd(): number {
    return this.#stallEnd;
  }

  /** Set during a pause whose cause the player may not have seen. */
  get pauseCause(): PauseCause | undefined {
    return this.#pauseCause;
  }

  /** A source has kept the game waiting for so long that nobody may play on ahead of it. */
  get isHeldUp(): boolean {
    return this.#status === 'playing' && this.#now - (this.#wait?.since ?? Infinity) > STALL_MS;
  }

  /** In a countdown or in play. */
  get isLive(): boolean {
    return this.#status === 'ready' || this.#status === 'playing';
  }

  /** Null while the seat has nothing to steer: in a countdown, between pieces, held up, paused or over. */
  control(seat: number): Control | null {
    const { game } = this;
    return game && this.#takesActions(seat) ? controlOf(game, seat) : null;
  }

  view(seat: number): View | null {
    const { game } = this;
    return game && (this.#views[seat] ??= viewOf(game, seat));
  }

  subscribe(subscriber: RunnerSubscriber): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Lets a source play a seat, until the function that it returns is called. */
  attach(seat: number, source: Source): () => void {
    this.#sources.set(source, seat);
    return () => this.#sources.delete(source);
  }

  load(played: Recording | Playback, status: 'paused' | 'editing' = 'paused'): void {
    this.#played = played;
    this.#tickMs = tickMsOf(played.game.setup);
    this.#pauseCause = undefined;
    this.#status = isOver(played.game) ? 'over' : status;
    this.jumped();
    this.#setStatus(this.#status);
  }

  /** To be called after the game was changed behind the runner's back, as undo and seeking do. */
  jumped(): void {
    this.#views = [];
    for (const subscriber of this.#subscribers) subscriber.jump?.();
    this.#flushEvents();
    if (this.#status === 'over' && this.game && !isOver(this.game)) this.#setStatus('paused');
  }

  start(time: number, countdownMs = 0): void {
    if (!this.game || isOver(this.game) || this.isLive) return;
    this.#now = time;
    this.#wakesAt = this.#wait = this.#pauseCause = undefined;
    this.#playBegins = time + countdownMs;
    this.#nextTick = this.#playBegins + this.#tickMs;
    this.#setStatus(countdownMs > 0 ? 'ready' : 'playing');
  }

  /** Given the time, it first plays the ticks that the clock has slept through. */
  pause(time?: number, cause?: PauseCause): void {
    if (time !== undefined && this.#wakesAt !== undefined)
      this.advanceTo(Math.min(time, this.#wakesAt - this.#tickMs / 2));
    if (!this.isLive) return;
    this.#pauseCause = cause;
    this.#setStatus('paused');
  }

  /**
   * Tells when the runner next needs the time, which is at most `mostTicks` on. Most ticks only count
   * towards the piece's next fall, and can be played late and all together. Undefined if it needs every tick.
   */
  sleep(mostTicks: number): number | undefined {
    const game = this.#status === 'playing' && this.recording?.game;
    const isIdle = game && [...this.#sources.keys()].every((source) => source.isIdle);
    const ticks = isIdle ? Math.min(mostTicks, ticksToChange(game)) : 1;
    this.#wakesAt =
      ticks > 1 ? this.#nextTick + ((ticks - 1) * this.#tickMs) / this.speed() : undefined;
    return this.#wakesAt;
  }

  /** For a game that ends by a referee's word, before it has been played out. */
  end(): void {
    if (this.#status !== 'over') this.#setStatus('over');
  }

  /** Applies an action at once, and tells whether it changed anything. */
  act(seat: number, action: Action): boolean {
    return (
      this.#takesActions(seat) &&
      this.step((recording, report) => recording.act(seat, action, report))
    );
  }

  /** Presses or releases a button, under rules that read them. Tells whether that changed anything. */
  changeButton(seat: number, button: Button, goesDown: boolean): boolean {
    const step = buttonStep(button, goesDown);
    return this.#takesActions(seat) && this.step((recording) => recording.enter(seat, step));
  }

  /** Makes one change to a recording, even in a pause, and hands out the events that it reports. */
  step(change: (recording: Recording, report: Report) => boolean): boolean {
    const { recording, game } = this;
    if (!recording) return false;
    const changed = change(recording, this.#report);
    this.#afterStep(game);
    return changed;
  }

  /**
   * After a stall, skips the lost time, and pauses the game if a piece could have fallen unseen.
   */
  checkForStall(time: number): void {
    if (!this.isLive || time - (this.#wakesAt ?? this.#now) <= STALL_MS) return;
    this.#wakesAt = undefined;
    this.#now = this.#stallEnd = time;
    this.#playBegins = Math.max(this.#playBegins, time);
    this.#nextTick = Math.max(this.#nextTick, time);
    if (this.#shouldPauseOnStall) this.pause(undefined, 'stalled');
  }

  /** Plays the ticks that are due by `time`, so that what comes next lands between the right two. */
  advanceTo(time: number): void {
    this.checkForStall(time);
    this.#wakesAt = undefined;
    if (!this.isLive || time < this.#now) return;
    if (this.#status === 'ready' && time >= this.#playBegins) {
      this.#now = this.#playBegins;
      this.#setStatus('playing');
    }
    while (this.#status === 'playing' && this.#nextTick <= time) {
      this.#playSources(this.#nextTick);
      if (this.#status !== 'playing') break;
      if (this.#wait) {
        // The time that a wait takes is lost, so that the game does not race to make it up.
        this.#nextTick = time;
        break;
      }
      this.#tick();
      // Once more, so that held keys act on a new piece before gravity does.
      this.#playSources(this.#nextTick);
      this.#nextTick += this.#tickMs / this.speed();
    }
    this.#playSources(time);
  }

  #takesActions(seat: number): boolean {
    return this.#status === 'playing' && (!this.isHeldUp || seat === this.#wait?.seat);
  }

  readonly #report: Report = (event, seat) => this.#events.push([event, seat]);

  /**
   * A slow phone can stall on its first frame, so a countdown or a game without gravity goes on.
   */
  get #shouldPauseOnStall(): boolean {
    const falls = this.game?.setup.seats.some((seat) => rulesOf(seat).falls) ?? false;
    return this.pausesOnStall && this.#status === 'playing' && falls;
  }

  #tick(): void {
    const { game, recording } = this;
    if (!game) return;
    const remote = [...this.#sources].flatMap(([source, seat]) => (source.isRemote ? seat : []));
    const local = seatsOf(game).filter((seat) => !remote.includes(seat));
    if (recording) recording.tick(this.#report, local);
    else this.#played?.tick(this.#report);
    this.#afterStep(game);
  }

  #playSources(time: number): void {
    this.#now = time;
    for (const [source, seat] of this.#sources) source.play(this, seat, time);
    const late = [...this.#sources].find(([source]) => source.isLate);
    this.#wait = late && (this.#wait ?? { seat: late[1], since: time });
  }

  /** A shared recording replaces its game when it takes back moves made after a round had ended. */
  #afterStep(before: Game | null): void {
    if (this.game === before) this.#flushEvents();
    else this.jumped();
  }

  /** Hands out the events of the step just made. */
  #flushEvents(): void {
    this.#views = [];
    for (const [event, seat] of this.#events.splice(0)) {
      for (const subscriber of this.#subscribers) subscriber.event?.(event, seat, this.#now);
    }
    if (this.game && isOver(this.game) && this.#status !== 'over') this.#setStatus('over');
  }

  #setStatus(status: Status): void {
    this.#status = status;
    for (const subscriber of this.#subscribers) subscriber.status?.(status);
  }
}

/** Whatever plays a seat: a person's controls, a bot, or a log that comes from elsewhere. */
export interface Source {
  /** Set if the seat keeps its own time. The runner then leaves its ticks to this source. */
  readonly isRemote?: boolean;
  /** Set while it has nothing to do at the coming ticks, so that the clock may sleep through them. */
  readonly isIdle?: boolean;
  /** Set while it has an action due and does not yet know which. The next tick waits for it. */
  readonly isLate?: boolean;
  /** Called before and after each tick while the game is live, to make the actions that are due. */
  play(runner: GameRunner, seat: number, time: number): void;
}
