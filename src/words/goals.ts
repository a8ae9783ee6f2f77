import type { Goal } from '../engine/goal.ts';
import { nameOf } from './captions.ts';
import { t } from './translate.ts';

/** For a plural of no particular number, as in "all the reds" or "1 or more reds". */
const MANY = 100;

export const nameOfSubject = (of: Goal['of'], count = MANY): string =>
  t(`goals.subjects.${of}`, { count });

export function describeGoal({ kind, of, n, orMore }: Goal): string {
  const countsBlobs = (kind === 'blobs' || kind === 'linkBlobs') && !orMore;
  const subject = nameOfSubject(of, countsBlobs ? n : MANY);
  const spin = nameOf({ lines: n, spin: kind === 'spin' ? 'full' : 'mini' });
  return t(`goals.kinds.${kind}`, { of, n, orMore, subject, spin });
}
