import type { Problem } from '../../formats/problem.ts';
import { isStorageSilent } from '../../storage/errors.ts';
import type { Contents } from '../../storage/saves/slot.ts';

/** What stands between the player and the game. */
export type Obstacle =
  | { kind: 'otherTab' | 'otherChallenge' | 'unreadSave' | 'crash' }
  | { kind: 'damagedSave' | 'unsupportedSave'; problem: Problem };

/** What the player must hear before a new game starts in a slot that gave no save. */
export function obstacleIn({ refusal, isUnread }: Contents): Obstacle | undefined {
  // Storage that refuses outright has a notice of its own, and asking again would not help.
  if (isUnread && isStorageSilent()) return { kind: 'unreadSave' };
  const kind = refusal?.isUnsupported ? 'unsupportedSave' : 'damagedSave';
  return refusal && { kind, problem: refusal.problem };
}
