import type { Bindable, Settings } from '../formats/stored/settings.ts';
import { boundTo } from './bindings.ts';

export interface KeyTarget {
  settings(): Settings;
  isLive(): boolean;
  press(code: string, name: Bindable, time: number): void;
  release(code: string, time: number): void;
}

function isForBrowser(event: KeyboardEvent): boolean {
  const [origin] = event.composedPath();
  return (
    event.ctrlKey ||
    event.altKey ||
    event.metaKey ||
    (event.isComposing && /Enter|Escape/.test(event.code)) ||
    (origin instanceof Element && origin.matches(':read-write'))
  );
}

/** Goes by `code`, which neither the layout nor an input method changes. */
export function bindKeyboard(keys: EventTarget, target: KeyTarget, signal: AbortSignal): void {
  /** The keys that are down, and whether each was kept from the browser. */
  const down = new Map<string, boolean>();

  function release(code: string, time: number) {
    if (down.delete(code)) target.release(code, time);
  }

  function onKey(event: Event) {
    if (!(event instanceof KeyboardEvent)) return;
    const { code, timeStamp } = event;
    if (event.type === 'keyup') {
      // Chromium clicks a button that has just been tapped when Space comes up, whatever went before.
      if (down.get(code)) event.preventDefault();
      return release(code, timeStamp);
    }
    // macOS reports no key as let go while Command is down.
    if (event.key === 'Meta') for (const held of down.keys()) release(held, timeStamp);

    const name = boundTo(target.settings().keys, code);
    if (!name || isForBrowser(event)) return;
    // A held Esc or Space must not go on to work the menu that has come up under it.
    const isHeldOver = event.repeat && (name === 'pause' || code === 'Space');
    if (target.isLive() || isHeldOver) event.preventDefault();
    if (event.repeat) return;
    down.set(code, event.defaultPrevented);
    target.press(code, name, timeStamp);
  }

  keys.addEventListener('keydown', onKey, { signal });
  keys.addEventListener('keyup', onKey, { signal });
}
