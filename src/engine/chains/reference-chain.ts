/** On the 10 by 20 field, the lone R sets off 14 links of four and leaves nothing. */
export const REFERENCE_CHAIN = [
  '.....R....',
  ...Array<string>(7).fill('..........'),
  'B.........',
  'R.........',
  'B.........',
  'YGRYG.....',
  'GRYGR.....',
  'YGRYGR....',
  'YGRYGR....',
  'YBBGBG....',
  'BGYRGG....',
  'RBGYRB....',
  'RBGYRB....',
  'RBGYRB....',
];
