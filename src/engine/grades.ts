// The levels and grades of the levelling `sections`. Screens read these without loading the rules.

export const LEVELS_A_SECTION = 100;
export const LAST_LEVEL = 999;

/** The level that ends the section in which `level` lies. */
export const sectionEndOf = (level: number): number =>
  Math.min(LAST_LEVEL, (Math.floor(level / LEVELS_A_SECTION) + 1) * LEVELS_A_SECTION);

/** Each grade with the score that earns it. */
// prettier-ignore
const GRADES: readonly (readonly [name: string, score: number])[] = [
  ['9', 0], ['8', 400], ['7', 800], ['6', 1400], ['5', 2000], ['4', 3500], ['3', 5500], ['2', 8000],
  ['1', 12_000], ['S1', 16_000], ['S2', 22_000], ['S3', 30_000], ['S4', 40_000], ['S5', 52_000],
  ['S6', 66_000], ['S7', 82_000], ['S8', 100_000], ['S9', 120_000],
];

const GRAND_MASTER = 'GM';

/** What a game in sections keeps count of. */
export interface Grading {
  /** What multiplied the last clear. */
  combo: number;
  /** The tick at which each section ended, from the one that the game began in. */
  sections: number[];
  /** Whether it has met every condition for Grand Master so far. */
  isOnPace: boolean;
}

interface Graded {
  score: number;
  level: number;
  grading?: Grading;
}

export function gradeOf({ score, level, grading }: Graded): string {
  if (level === LAST_LEVEL && grading?.isOnPace) return GRAND_MASTER;
  return (GRADES.findLast(([, from]) => score >= from) ?? GRADES[0])[0];
}

/** Undefined at the highest grade that a score alone can earn. */
export const nextGradeScore = (score: number): number | undefined =>
  GRADES.find(([, from]) => from > score)?.[1];

/** How long each section took, in ticks. */
export const sectionTimesOf = ({ sections }: Grading): number[] =>
  sections.map((tick, at) => tick - (at > 0 ? sections[at - 1] : 0));
