import { settings } from '../../storage/settings.ts';

/** A drop key that is still being tapped at this pace is no choice from a menu. */
const TAPPING_MS = 700;
/** Long enough to see how the game ended, and longer than the gap between two turning taps. */
const QUIET_MS = 600;

/**
 * Calls `show` once the screen has gone untouched for a moment. A player goes on tapping for a while
 * after a game has ended, and those taps must find no button under them.
 */
export function afterTapsStop(signal: AbortSignal, show: () => void): void {
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    removeEventListener('pointerdown', wait);
  };
  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      stop();
      show();
    }, QUIET_MS);
  }
  addEventListener('pointerdown', wait);
  signal.addEventListener('abort', stop);
  wait();
}

/** Keeps a drop key from pressing a button, for as long as it goes on being tapped after `since`. */
export function ignoreDropTapping(
  signal: AbortSignal,
  since: number,
  dropKeys = () => settings.value.keys.drop,
): void {
  let lastDrop = since;
  const ignore = (event: KeyboardEvent) => {
    if (event.code === 'Enter' || !dropKeys().includes(event.code)) return;
    if (event.timeStamp - lastDrop > TAPPING_MS) return;
    lastDrop = event.timeStamp;
    event.preventDefault();
  };
  // Before an arrow key that drops can move the focus.
  addEventListener('keydown', ignore, { signal, capture: true });
}
