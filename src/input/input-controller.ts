import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { modeOf } from '../engine/logic.ts';
import { TICK_MS } from '../engine/time.ts';
import { Controls, type InputHost } from './controls.ts';
import { settings } from '../storage/settings.ts';
import type { EngineController } from '../components/engine-controller.ts';

export interface InputOptions
  extends Pick<InputHost, 'cellSize'>, Partial<Pick<InputHost, 'command' | 'used'>> {
  /** Where to listen for keys; the whole window by default. */
  keys?: EventTarget;
}

/** Lets the player steer an engine's first seat, with the host element as the touch surface. */
export class InputController implements ReactiveController {
  readonly input: Controls;
  #detach?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly engine: EngineController,
    private readonly options: InputOptions,
  ) {
    const input = new Controls({
      game: engine,
      settings: () => settings.value,
      handling: () => {
        const setup = engine.game?.setup;
        return (setup && modeOf(setup).handling) ?? settings.value.handling[setup?.game ?? 'lines'];
      },
      isLive: () => engine.isLive,
      interrupted: () => engine.pause(),
      command: () => undefined,
      used: () => undefined,
      ...options,
    });
    this.input = input;

    // Whenever the player gets a piece that did not just spawn, held keys start over as if it had.
    const takeUpPiece = () => input.notice({ type: 'spawn' }, engine.now);
    const idleTicks = () => Math.floor((input.dueAt - engine.now) / TICK_MS) - 1;
    engine.subscribe({
      clock: (time) => input.advance(time),
      event: (event, seat, time) => {
        if (seat === 0) input.notice(event, time);
      },
      jump: takeUpPiece,
      status: (status) => {
        document.documentElement.toggleAttribute('data-playing', engine.isLive);
        if (status === 'playing') takeUpPiece();
      },
      beat: (time) => {
        if (!engine.isLive) return;
        input.pollGamepad(time);
        // Repeats look even only when timed by the frames that show them.
        if (idleTicks() < 1) engine.requestFrame();
      },
      patience: idleTicks,
    });
    host.addController(this);
  }

  hostConnected(): void {
    const detach = this.input.attach(this.host, this.options.keys);
    const pauseIfHidden = () => {
      if (!document.hidden) return;
      this.input.releaseAll();
      this.engine.pause();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    this.#detach = () => {
      detach();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }

  hostDisconnected(): void {
    this.#detach?.();
  }
}
