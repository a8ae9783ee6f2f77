import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { EngineController } from '../../components/engine-controller.ts';
import { entryState, updateEntry } from '../../ui/history.ts';

/** Makes the Back button pause a live game, by putting a spare history entry in its way. */
export class BackGuard implements ReactiveController {
  #guarded: { pair: number; address: string } | null = null;

  constructor(
    host: ReactiveControllerHost,
    private readonly engine: EngineController,
  ) {
    host.addController(this);
    engine.subscribe({
      status: () => {
        if (!engine.isLive) return;
        if (!entryState().guard?.isSpare) {
          const pair = Date.now();
          updateEntry({ guard: { pair, isSpare: false } });
          history.pushState({ ...entryState(), guard: { pair, isSpare: true } }, '');
        }
        this.#takeNote();
      },
    });
  }

  hostConnected(): void {
    this.#takeNote();
    addEventListener('popstate', this.#onBack);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#onBack);
  }

  #takeNote(): void {
    const mark = entryState().guard;
    if (mark?.isSpare) this.#guarded = { pair: mark.pair, address: location.href };
  }

  readonly #onBack = () => {
    const [mark, guarded] = [entryState().guard, this.#guarded];
    if (!guarded || mark?.pair !== guarded.pair || mark.isSpare) return;
    this.#guarded = null;
    // The address may have changed during play, as it does for the next sequence.
    updateEntry({}, guarded.address);
    // With nothing to pause, the press was meant to leave.
    if (this.engine.isLive) this.engine.pause();
    else history.back();
  };
}
