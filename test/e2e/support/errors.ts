import type { BrowserContext, ConsoleMessage } from '@playwright/test';

/** Gathers console errors and uncaught exceptions. */
export class ErrorLog {
  #seen: string[] = [];
  #allowed: RegExp[] = [];

  watch(context: BrowserContext): void {
    const note = (message: ConsoleMessage) => {
      if (message.type() === 'error')
        this.#seen.push(`${message.text()} ${message.location().url}`);
    };
    context.on('console', note);
    context.on('serviceworker', (worker) => worker.on('console', note));
    context.on('weberror', (thrown) => this.#seen.push(String(thrown.error())));
  }

  /** For a test that causes an error on purpose. */
  allow(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  get unexpected(): string[] {
    return this.#seen.filter((text) => !this.#allowed.some((pattern) => pattern.test(text)));
  }
}
