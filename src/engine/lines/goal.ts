import type { Clear } from '../events.ts';
import { reaches, type Goal } from '../goal.ts';

/** Judges a move by what it cleared, by the `total` of lines, and by the `streak` of clears that it ends. */
export function meetsGoal(
  goal: Goal,
  { lines, spin, allClear }: Pick<Clear, 'lines' | 'spin' | 'allClear'>,
  total: number,
  streak: number,
): boolean {
  switch (goal.kind) {
    case 'lines':
      return reaches(goal, total);
    case 'linesAtOnce':
      return reaches(goal, lines);
    case 'spin':
      return spin === 'full' && reaches(goal, lines);
    case 'miniSpin':
      return spin === 'mini' && reaches(goal, lines);
    case 'combo':
      return reaches(goal, streak);
    default:
      return allClear;
  }
}
