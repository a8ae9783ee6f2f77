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
