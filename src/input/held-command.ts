import type { Command } from '../formats/stored/settings.ts';

/** These give up the game, so a brush against their key must not be enough. */
const RESTARTS: readonly Command[] = ['restart', 'retry', 'nextSequence'];
const RESTART_MS = 600;
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 100;

/**
 * Runs a command as its key or button goes down, or once it has been held. It keeps its own timers
 * because commands also work while the game's clock stands still.
 */
export function holdCommand(
  command: Command,
  tapToRestart: boolean,
  run: () => void,
  isHeld: () => boolean,
): void {
  const repeats = command === 'undo' || command === 'redo';

  function runAfter(delay: number) {
    setTimeout(() => {
      if (!isHeld()) return;
      if (repeats) runAfter(REPEAT_MS);
      run();
    }, delay);
  }

  if (RESTARTS.includes(command) && !tapToRestart) {
    runAfter(RESTART_MS);
  } else {
    if (repeats) runAfter(REPEAT_DELAY_MS);
    run();
  }
}
