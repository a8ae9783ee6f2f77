/** In the order in which they are taught. Saved progress and links rely on the spelling. */
export const LESSON_IDS = {
  lines: [
    'lines-flat',
    'lines-hold',
    'lines-quad',
    'lines-tuck',
    'lines-spin-double',
    'lines-spin-triple',
    'lines-all-clear',
  ],
  chains: [
    'chains-pop',
    'chains-two-links',
    'chains-stairs',
    'chains-sandwich',
    'chains-nuisance',
    'chains-gtr',
    'chains-five-links',
  ],
} as const;
