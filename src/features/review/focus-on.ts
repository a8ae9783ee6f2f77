import type { Play } from '../play/index.ts';

/** Focuses an element of the screen once the change that is under way has been rendered. */
export async function focusOn(host: Play['host'], selector: string): Promise<void> {
  // The render may not have been asked for yet.
  await Promise.resolve();
  await host.updateComplete;
  host.shadowRoot?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}
