import { lookUp, sumOf } from '../table.ts';
import type { ChainsScoring } from './rules.ts';

/** For link number `link`, which pops so many colours, and whose groups earn `groupBonus` in all. */
export function multiplierOf(
  scoring: ChainsScoring,
  link: number,
  colours: number,
  groupBonus: number,
): number {
  const sum =
    lookUp(scoring.linkBonus, link - 1) + lookUp(scoring.colourBonus, colours - 1) + groupBonus;
  return Math.min(Math.max(sum, 1), scoring.maxMultiplier);
}

/** The sum of the bonuses for the sizes of a link's groups. */
export const groupBonusOf = (
  scoring: ChainsScoring,
  groups: readonly { length: number }[],
): number => sumOf(groups.map(({ length }) => lookUp(scoring.groupBonus, length)));
