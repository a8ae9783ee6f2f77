import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';

/** An element that renders again when a signal that it has read changes, such as the language. */
export class AppElement extends SignalWatcher(LitElement) {
  #connection = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get connection(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    this.#connection = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** A render after leaving the page would read signals, which would then keep the element alive. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected untilDisconnected(unsubscribe: () => void): void {
    this.connection.addEventListener('abort', unsubscribe);
  }
}
