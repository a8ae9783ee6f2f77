import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { EngineController } from './engine-controller.ts';

const GUARD = 'in-play';

/** Makes the Back button pause a live game, by putting a spare history entry in its way. */
export class BackGuard implements ReactiveController {
  #guarded: string | null = null;

  constructor(
    host: ReactiveControllerHost,
    private readonly engine: EngineController,
  ) {
    host.addController(this);
    engine.subscribe({
      status: () => {
        if (!engine.isLive) return;
        if (history.state !== GUARD) history.pushState(GUARD, '');
        this.#guarded = location.href;
      },
    });
  }

  hostConnected(): void {
    if (history.state === GUARD) this.#guarded = location.href;
    addEventListener('popstate', this.#onBack);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#onBack);
  }

  readonly #onBack = () => {
    if (location.href !== this.#guarded || history.state === GUARD) return;
    this.#guarded = null;
    // With nothing to pause, the press was meant to leave.
    if (this.engine.isLive) this.engine.pause();
    else history.back();
  };
}
