import type { Reason } from '../../engine/mark.ts';

/** Mistakes this few moves apart count as one, and so do those further apart with one reason. */
const NEAR_MOVES = 2;
const NEAR_MOVES_OF_ONE_REASON = 5;
/** What is left of a mistake's weight for each marked one that has its reason. */
const REPEAT_SHARE = 0.7;

interface Weighed {
  number: number;
  reason: Reason;
  cost: number;
}

const areOne = (a: Weighed, b: Weighed) =>
  Math.abs(a.number - b.number) <= (a.reason === b.reason ? NEAR_MOVES_OF_ONE_REASON : NEAR_MOVES);

/** Up to `most` separate mistakes, the costliest first, favouring a reason not yet given. */
export function worstOf<T extends Weighed>(mistakes: T[], most: number): T[] {
  const marked: T[] = [];
  const weightOf = ({ cost, reason }: T) =>
    cost * REPEAT_SHARE ** marked.filter((each) => each.reason === reason).length;
  while (mistakes.length > 0 && marked.length < most) {
    const worst = mistakes.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
    marked.push(worst);
    mistakes = mistakes.filter((each) => !areOne(each, worst));
  }
  return marked;
}
