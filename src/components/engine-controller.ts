import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { TICK_MS } from '../engine/time.ts';
import type { View } from '../engine/well.ts';
import {
  GameRunner,
  type PauseCause,
  type RunnerSubscriber,
  type Status,
} from '../runtime/game-runner.ts';
import { Revision } from '../runtime/observable.ts';

export interface Subscriber extends RunnerSubscriber {
  /** Called when the clock wakes and before each frame, to look at what sends no event. */
  poll?(time: number): void;
  /** How many ticks may pass before the next poll, if nothing happens meanwhile. It is 1 otherwise. */
  ticksToPoll?(): number;
  /** The time to draw. It follows every event, jump and change of status. */
  frame?(time: number): void;
}

/** So that the clock of a game in which nothing falls is never far behind. */
const LONGEST_SLEEP_TICKS = 15;

/**
 * Puts a GameRunner on a page. While the game is live, a timer tells the runner the time whenever
 * a tick may show something, and a frame is requested when one has. Otherwise nothing runs. The elements
 * inside the host find this controller through context.
 */
export class EngineController implements ReactiveController {
  readonly #subscribers = new Set<Subscriber>();
  readonly #revision = new Revision();
  /** By seat and type of event. */
  readonly #events = new Map<string, Revision>();
  #timer = 0;
  /** When the timer goes off. */
  #alarm?: number | 'every tick';
  #frameRequest = 0;
  /** A room's runner outlives its screens, and one that has gone must not keep its clock going. */
  #hasLeft = false;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    readonly runner = new GameRunner(),
  ) {
    new ContextProvider(host, { context: engineContext, initialValue: this });
    const refresh = () => {
      this.#revision.change();
      this.requestFrame();
    };
    this.runner.subscribe({
      event: ({ type }, seat) => {
        this.#events.get(seat + type)?.change();
        this.requestFrame();
      },
      jump: refresh,
      status: () => {
        this.setClock();
        refresh();
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.#hasLeft = false;
    this.setClock();
  }

  hostUpdate(): void {
    this.#revision.track();
  }

  hostDisconnected(): void {
    this.pause();
    this.#hasLeft = true;
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
  }

  get game(): Game | null {
    return this.runner.game;
  }

  get status(): Status {
    return this.runner.status;
  }

  /** In a countdown or in play. */
  get isLive(): boolean {
    return this.runner.isLive;
  }

  view(seat: number): View | null {
    return this.runner.view(seat);
  }

  /** For a render, which is then repeated after a jump, a change of status, or these events of a seat. */
  track(seat: number, ...types: GameEvent['type'][]): void {
    this.#revision.track();
    for (const type of types) {
      const revision = this.#events.get(seat + type) ?? new Revision();
      this.#events.set(seat + type, revision);
      revision.track();
    }
  }

  subscribe(subscriber: Subscriber): () => void {
    const unsubscribe = this.runner.subscribe(subscriber);
    this.#subscribers.add(subscriber);
    return () => {
      unsubscribe();
      this.#subscribers.delete(subscriber);
    };
  }

  start(countdownMs = 0): void {
    this.runner.start(performance.now(), countdownMs);
  }

  pause(cause?: PauseCause): void {
    this.runner.pause(performance.now(), cause);
  }

  requestFrame(): void {
    if (this.#hasLeft) return;
    this.#frameRequest ||= requestAnimationFrame((time) => {
      // What happens on the way to this frame is drawn in it, and needs no other.
      this.#advanceTo(time);
      this.#frameRequest = 0;
      for (const subscriber of this.#subscribers) subscriber.frame?.(time);
    });
  }

  /** Sets the timer anew. To be called when something other than the game may need it sooner. */
  setClock(): void {
    const waits = [...this.#subscribers].map((each) =>
      each.poll ? (each.ticksToPoll?.() ?? 1) : Infinity,
    );
    const mostTicks = Math.min(LONGEST_SLEEP_TICKS, ...waits);
    const alarm =
      this.isLive && !this.#hasLeft ? (this.runner.sleep(mostTicks) ?? 'every tick') : undefined;
    if (alarm === this.#alarm) return;
    clearTimeout(this.#timer);
    this.#alarm = alarm;
    const wake = () => this.#advanceTo(performance.now());
    if (alarm === 'every tick') this.#timer = window.setInterval(wake, TICK_MS);
    else if (alarm !== undefined) {
      this.#timer = window.setTimeout(
        () => {
          this.#alarm = undefined;
          wake();
        },
        Math.ceil(alarm - performance.now()),
      );
    }
  }

  #advanceTo(time: number): void {
    this.runner.advanceTo(time);
    for (const subscriber of this.#subscribers) subscriber.poll?.(time);
    this.setClock();
  }
}

export const engineContext = createContext<EngineController | undefined>(Symbol('engine'));
