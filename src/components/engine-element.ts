import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { EngineController, Subscriber } from './engine-controller.ts';
import type { Player } from '../engine/well.ts';
import { AppElement } from '../ui/app-element.ts';

/** An element that shows one seat of an EngineController's game. */
export abstract class EngineElement extends AppElement {
  @property({ attribute: false }) engine?: EngineController;
  @property({ type: Number }) seat = 0;

  protected abstract readonly subscriber: Subscriber;
  #unsubscribe?: () => void;

  protected get player(): Player | undefined {
    return this.engine?.game?.players[this.seat];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscribe();
    this.untilDisconnected(() => this.#unsubscribe?.());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('engine') && this.isConnected) this.#subscribe();
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.engine?.subscribe(this.subscriber);
  }
}
