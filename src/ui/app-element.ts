import { LitElement } from 'lit';
import { settings } from '../storage/settings.ts';

/** An element that renders again when a setting, such as the language, changes. */
export class AppElement extends LitElement {
  #connection = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get connection(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    this.#connection = new AbortController();
    this.untilDisconnected(settings.subscribe(() => this.requestUpdate()));
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  protected untilDisconnected(unsubscribe: () => void): void {
    this.connection.addEventListener('abort', unsubscribe);
  }
}
