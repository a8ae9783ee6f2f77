import type { Entries } from '../formats/stored/backup.ts';
import type { Change } from '../formats/stored/change.ts';
import { digestOf } from '../formats/stored/digest.ts';
import { releasedTime } from './store/clock.ts';

export const ASIDE_PREFIX = 'aside:';

/** Keeps values that cannot be read, by the keys that they had, where they are in nobody's way. */
export function asideChange(values: Entries): Change {
  return { key: ASIDE_PREFIX + digestOf(values), time: releasedTime(), value: values };
}
