import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { canAct, viewOf, type Game, type Report } from '../engine/game.ts';
import { LOGIC, modeOf } from '../engine/logic.ts';
import type { Control, View } from '../engine/well.ts';
import { TICK_MS } from '../engine/time.ts';
import type { Steerable } from '../input/steerable.ts';

export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'editing';

/** A game with the two ways in: one being recorded, or a replay being watched. */
export interface Playable {
  readonly game: Game;
  act(seat: number, action: Action, report: Report): boolean;
  tick(report: Report): void;
}

export interface Subscriber {
  /** Something happened in the game. The step that caused it is complete. */
  event?(event: GameEvent, seat: number, time: number): void;
  /** The game jumped to another state: loaded, undone or sought. */
  jump?(): void;
  status?(status: Status): void;
  /** The clock has reached `time`: the moment for a source of actions to send those that are due. */
  clock?(time: number): void;
  /** At least three times a second while live, and before every frame: the time to poll. */
  beat?(time: number): void;
  /** Asks for a beat within so many ticks. A source of actions needs this, or they come late. */
  patience?(): number;
  /** The time to draw. It follows every event, jump and change of status. */
  frame?(time: number): void;
}

/** A clock that wakes this much too late does not make up for it. */
const STALL_MS = 650;
/** A stall can hide in the time that the clock meant to sleep anyway. */
const LONGEST_QUIET_MS = 300;

/** Owns the clock and the running game, and tells its subscribers what happens. */
export class EngineController implements ReactiveController, Steerable {
  /** Ticks played in a tick's time. */
  speed: () => number = () => 1;
  /** Off where nobody is steering, so that a stall only loses its time. */
  pausesOnStall = true;

  readonly #host: ReactiveControllerHost;
  readonly #subscribers = new Set<Subscriber>();
  #source: Playable | null = null;
  #status: Status = 'paused';
  #events: [GameEvent, number][] = [];
  /** By seat, until the next step. */
  #views: View[] = [];
  #now = 0;
  #nextTick = 0;
  #playBegins = 0;
  #wakesAt = 0;
  #frameRequest = 0;
  #timer = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#timer);
    this.#frameRequest = 0;
  }

  get game(): Game | null {
    return this.#source?.game ?? null;
  }

  get status(): Status {
    return this.#status;
  }

  /** How far the clock has come, on the scale of `performance.now()`. */
  get now(): number {
    return this.#now;
  }

  /** In a countdown or in play. */
  get isLive(): boolean {
    return this.#status === 'ready' || this.#status === 'playing';
  }

  get control(): Control | null {
    const { game } = this;
    if (this.#status !== 'playing' || !game || !canAct(game, 0)) return null;
    return LOGIC[game.players[0].game].control(game.players[0], modeOf(game.setup));
  }

  view(seat = 0): View | null {
    const { game } = this;
    return game && (this.#views[seat] ??= viewOf(game, seat));
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  load(source: Playable, status: 'paused' | 'editing' = 'paused'): void {
    this.#source = source;
    this.#status = source.game.outcome ? 'over' : status;
    this.jumped();
    this.#setStatus(this.#status);
  }

  /** To be called after the source has changed its game by itself, as undo does. */
  jumped(): void {
    this.#views = [];
    for (const subscriber of this.#subscribers) subscriber.jump?.();
    this.#settle();
    if (this.#status === 'over' && !this.game?.outcome) this.#setStatus('paused');
    this.#host.requestUpdate();
    this.requestFrame();
  }

  start(countdownMs = 0): void {
    if (!this.game || this.game.outcome || this.isLive) return;
    this.#now = performance.now();
    this.#playBegins = this.#now + countdownMs;
    this.#nextTick = this.#playBegins + TICK_MS;
    this.#setStatus(countdownMs > 0 ? 'ready' : 'playing');
  }

  pause(): void {
    if (this.isLive) this.#setStatus('paused');
  }

  act(action: Action, seat = 0): boolean {
    if (this.#status !== 'playing' || !this.#source) return false;
    const changed = this.#source.act(seat, action, this.#report);
    this.#settle();
    return changed;
  }

  catchUp(time: number): void {
    if (!this.isLive || time < this.#now) return;
    if (time - Math.max(this.#now, this.#wakesAt) > STALL_MS) {
      if (this.#isAtRisk) return this.pause();
      this.#playBegins = Math.max(this.#playBegins, time);
      this.#nextTick = Math.max(this.#nextTick, time);
    }
    if (this.#status === 'ready' && time >= this.#playBegins) {
      this.#now = this.#playBegins;
      this.#setStatus('playing');
    }
    while (this.#status === 'playing' && this.#nextTick <= time) {
      this.#reach(this.#nextTick);
      if (this.#status !== 'playing') break;
      this.#source?.tick(this.#report);
      this.#settle();
      // Once more, so that held keys act on a piece before gravity does.
      this.#reach(this.#nextTick);
      this.#nextTick += TICK_MS / this.speed();
    }
    this.#reach(time);
  }

  requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((time) => {
      // What happens on the way here is drawn in this frame, and needs no other.
      this.catchUp(time);
      this.#frameRequest = 0;
      this.#beat(time);
      for (const subscriber of this.#subscribers) subscriber.frame?.(time);
    });
  }

  /** Between frames a timer keeps the clock going, since it costs far less than an idle frame. */
  replan(): void {
    clearTimeout(this.#timer);
    // A frame that is on its way brings a beat of its own.
    if (!this.isLive || this.#frameRequest) return;
    const now = performance.now();
    this.#wakesAt = Math.min(this.#quietUntil, now + LONGEST_QUIET_MS);
    this.#timer = window.setTimeout(
      () => {
        const time = performance.now();
        this.catchUp(time);
        this.#beat(time);
      },
      Math.ceil(this.#wakesAt - now),
    );
  }

  #beat(time: number): void {
    for (const subscriber of this.#subscribers) subscriber.beat?.(time);
    this.replan();
  }

  /** Nothing can change by itself before this. */
  get #quietUntil(): number {
    if (this.#status === 'ready') return this.#playBegins;
    return this.#nextTick + (Math.max(0, this.#idleTicks - 1) * TICK_MS) / this.speed();
  }

  get #idleTicks(): number {
    const { game } = this;
    // A replay may act at any tick.
    if (!game || !this.pausesOnStall) return 1;
    const { setup, players } = game;
    let ticks = (modeOf(setup).timeLimit ?? Infinity) - game.tick;
    for (const player of players) {
      const mode = modeOf({ game: player.game, mode: setup.mode });
      ticks = Math.min(ticks, LOGIC[player.game].idleTicks(player, mode));
    }
    for (const subscriber of this.#subscribers)
      ticks = Math.min(ticks, subscriber.patience?.() ?? Infinity);
    return ticks;
  }

  readonly #report: Report = (event, seat) => this.#events.push([event, seat]);

  /** A slow phone's first frame is a stall too, so only a game that it could harm is paused. */
  get #isAtRisk(): boolean {
    const { game } = this;
    return (
      this.pausesOnStall && this.#status === 'playing' && !(game && modeOf(game.setup).relaxed)
    );
  }

  #reach(time: number): void {
    this.#now = time;
    for (const subscriber of this.#subscribers) subscriber.clock?.(time);
  }

  /** Hands out the events of the step just made. */
  #settle(): void {
    this.#views = [];
    if (this.#events.length > 0) this.requestFrame();
    for (const [event, seat] of this.#events.splice(0)) {
      for (const subscriber of this.#subscribers) subscriber.event?.(event, seat, this.#now);
    }
    if (this.game?.outcome && this.#status !== 'over') this.#setStatus('over');
  }

  #setStatus(status: Status): void {
    this.#status = status;
    for (const subscriber of this.#subscribers) subscriber.status?.(status);
    this.#host.requestUpdate();
    this.requestFrame();
  }
}
