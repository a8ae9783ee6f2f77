import type { Link } from '../events.ts';
import { EMPTY } from '../field.ts';
import { reaches, type Goal } from '../goal.ts';
import { sumOf } from '../table.ts';
import { STANDARD_CHAINS } from './presets.ts';
import { NUISANCE } from './resolve.ts';
import { groupBonusOf, multiplierOf } from './scoring.ts';

/** What a link popped: the letters of each group, and of the nuisance that went with them. */
export type Pop = string[];

export const popOf = ({ groups, nuisance }: Link): Pop =>
  [...groups, nuisance].map((blobs) => blobs.map(({ kind }) => kind).join('')).filter(Boolean);

/** Whether the goal counts cells of this letter. */
export const concerns = ({ of }: Goal, kind: string): boolean =>
  kind === of || (kind !== EMPTY && (of === 'all' || (of === 'coloured' && kind !== NUISANCE)));

/** The nuisance that a chain sends early in a match. */
export function attackOf(chain: readonly Pop[]): number {
  const { scoring, attack } = STANDARD_CHAINS;
  const points = chain.map((pop, at) => {
    const groups = pop.filter(([kind]) => kind !== NUISANCE);
    const colours = new Set(groups.map(([kind]) => kind)).size;
    const bonus = groupBonusOf(scoring, groups);
    return scoring.blob * groups.join('').length * multiplierOf(scoring, at + 1, colours, bonus);
  });
  return Math.floor(sumOf(points) / attack.targets[0]);
}

/**
 * Judges a move. `pops` has every link so far, of which the move made the last `links`, and `left`
 * has the letter of each kind that is still in the field.
 */
export function meetsGoal(goal: Goal, pops: readonly Pop[], links: number, left: string): boolean {
  const counted = (pop: Pop) => pop.filter(([kind]) => concerns(goal, kind));
  const groups = (pop: Pop) => counted(pop).filter(([kind]) => kind !== NUISANCE);
  const hasColours = (pop: Pop) => reaches(goal, new Set(groups(pop).map(([kind]) => kind)).size);
  const hasBlobs = (pop: Pop) => reaches(goal, counted(pop).join('').length);
  const isClear = () => ![...left].some((kind) => concerns(goal, kind));
  const chain = pops.slice(pops.length - links);
  switch (goal.kind) {
    case 'colours':
      return hasColours(pops.flat());
    case 'blobs':
      return hasBlobs(pops.flat());
    case 'links':
      return reaches(goal, links);
    case 'linksAndClear':
      return reaches(goal, links) && isClear();
    case 'attack':
      return reaches(goal, attackOf(chain));
    case 'linkColours':
      return chain.some(hasColours);
    case 'linkBlobs':
      return chain.some(hasBlobs);
    case 'linkGroups':
      return chain.some((pop) => reaches(goal, groups(pop).length));
    case 'groupSize':
      return chain.some((pop) => groups(pop).some(({ length }) => reaches(goal, length)));
    default:
      return isClear();
  }
}
