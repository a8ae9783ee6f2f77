import type { Goal, GoalKind } from '../../engine/goal.ts';
import { FormatError } from '../problem.ts';
import { damagedAt, DIGITS, parseDigits } from './digits.ts';

/** The digit for exactly n, then the one for n or more. */
const KIND_DIGITS: Partial<Record<GoalKind, string>> = {
  clear: '22',
  colours: 'ab',
  blobs: 'cd',
  links: 'uv',
  linksAndClear: 'wx',
  linkColours: 'EF',
  linkBlobs: 'GH',
  linkGroups: 'IJ',
  groupSize: 'QR',
};
const WITHOUT_SUBJECT: GoalKind[] = ['colours', 'links', 'linkColours'];
const SUBJECTS: Goal['of'][] = ['all', 'R', 'G', 'B', 'Y', 'P', 'O', 'coloured'];

/** Reads the three digits that end an Ishikawa puzzle link: kind, colour and n. */
export function parseGoalCode(code: string): Goal {
  if (code.length < 3) throw new FormatError({ code: 'cutShort' });
  const [, subject, n] = parseDigits(code);
  if (code.length > 3 || !SUBJECTS[subject]) throw damagedAt(code);
  const kind = (Object.keys(KIND_DIGITS) as GoalKind[]).find((each) =>
    KIND_DIGITS[each]?.includes(code[0]),
  );
  if (!kind) throw new FormatError({ code: 'unknownGoal', text: code });
  return {
    kind,
    of: WITHOUT_SUBJECT.includes(kind) ? 'all' : SUBJECTS[subject],
    n: kind === 'clear' ? 0 : n,
    orMore: KIND_DIGITS[kind]?.[0] !== code[0],
  };
}

export function makeGoalCode({ kind, of, n, orMore }: Goal): string {
  const digits = KIND_DIGITS[kind];
  if (!digits || !DIGITS[n]) throw new FormatError({ code: 'unfitGoal', max: DIGITS.length - 1 });
  return digits[Number(orMore)] + DIGITS[SUBJECTS.indexOf(of)] + DIGITS[n];
}
