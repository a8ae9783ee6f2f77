import type { Mistake } from './judge.ts';

export const FEWEST_NAMED = 3;
const MOST_NAMED = 5;
/** Mistakes this few moves apart count as one, and so do those further apart with one reason. */
const AFTERMATH = 2;
const SAME_HABIT = 8;
/** What is left of a mistake's weight for each named one that has its reason. */
const REPEAT_SHARE = 0.5;

type Weighed = Pick<Mistake, 'number' | 'reason' | 'cost'>;

const areOne = (a: Weighed, b: Weighed) =>
  Math.abs(a.number - b.number) <= (a.reason === b.reason ? SAME_HABIT : AFTERMATH);

/** Up to `most` separate mistakes, the costliest first, favouring a reason not yet given. */
export function separate<T extends Weighed>(mistakes: T[], most: number, isOne = areOne): T[] {
  const named: T[] = [];
  // A loss that cannot be put into words teaches less, so it counts as a repeat from the start.
  const weightOf = ({ cost, reason }: T) =>
    cost *
    REPEAT_SHARE **
      (named.filter((each) => each.reason === reason).length + +(reason === 'poorFit'));
  while (mistakes.length > 0 && named.length < most) {
    const worst = mistakes.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
    named.push(worst);
    mistakes = mistakes.filter((each) => !isOne(each, worst));
  }
  return named;
}

/** The mistakes to show, in the order of play. */
export function worstOf<T extends Weighed>(mistakes: T[]): T[] {
  const real = mistakes.filter(({ cost }) => cost >= 1);
  let named = separate(real, MOST_NAMED);
  // A short game may have too few that are far apart.
  if (named.length < FEWEST_NAMED)
    named = separate(real, FEWEST_NAMED, (a, b) => Math.abs(a.number - b.number) < AFTERMATH);
  return named.sort((a, b) => a.number - b.number);
}
