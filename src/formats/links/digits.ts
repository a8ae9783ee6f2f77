import { FormatError } from '../problem.ts';

/** The base-64 digits of Ishikawa's links. puyop writes 62 and 63 as square brackets. */
export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-';

export const damagedAt = (text: string) =>
  new FormatError({ code: 'badLink', text: text.slice(0, 20) });

export const parseDigits = (text: string): number[] =>
  [...text].map((digit) => {
    if (!DIGITS.includes(digit)) throw damagedAt(digit);
    return DIGITS.indexOf(digit);
  });

/** The last part may be short. */
export const partsOf = (text: string, length: number): string[] =>
  text.match(new RegExp(`.{1,${length}}`, 'g')) ?? [];
