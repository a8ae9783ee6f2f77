import type { Problem } from '../../formats/problem.ts';
import { hasStorageError } from '../../storage/errors.ts';
import type { Contents } from '../../storage/saves/slot.ts';
import { LONG_WAIT_MS } from '../../storage/store/database.ts';
import type { Play } from './part.ts';

/** What stands between the player and the game. */
export type Obstacle =
  | { kind: 'otherTab' | 'otherChallenge' | 'unreadSave' | 'crash' | 'dealing' }
  | { kind: 'wentOn' | 'endedElsewhere' }
  | { kind: 'damagedSave' | 'unsupportedSave'; problem: Problem };

/** What the player must hear before a new game starts in a slot that gave no save. */
export function obstacleIn({ refusal, isUnread }: Contents): Obstacle | undefined {
  // Storage that refuses outright has a notice of its own, and asking again would not help.
  if (isUnread && hasStorageError('silent')) return { kind: 'unreadSave' };
  const kind = refusal?.isUnsupported ? 'unsupportedSave' : 'damagedSave';
  return refusal && { kind, problem: refusal.problem };
}

/** Calls `block` if a slot is long in opening. A migration has a notice of its own, and is waited for. */
export function tellIfSlow<T>(
  opening: Promise<T>,
  block: (obstacle: Obstacle) => void,
): Promise<T> {
  const timer = setTimeout(
    () => hasStorageError('migrating') || block({ kind: 'unreadSave' }),
    LONG_WAIT_MS,
  );
  return opening.finally(() => clearTimeout(timer));
}

/** Has a screen answer for what is thrown while it is on show, in place of the app. */
export function onCrash({ host, signal }: Play, crashed: () => void): void {
  host.toggleAttribute('handles-errors', true);
  // An error event without an error is only the browser's notice, such as of a resize loop.
  addEventListener('error', ({ error }) => Boolean(error) && crashed(), { signal });
  addEventListener('unhandledrejection', crashed, { signal });
}
