import type { Block } from '../field.ts';

export const ALL_CLEAR_POINTS = 2100;
export const POINTS_A_BLOB = 10;

/** By the number of colours, less one. */
export const COLOUR_BONUS = [0, 3, 6, 12, 24];
const MAX_MULTIPLIER = 999;

export const powerOf = (link: number): number => (link < 4 ? 8 * (link - 1) : 32 * (link - 3));

export function groupBonusOf(size: number): number {
  if (size > 10) return 10;
  return size > 4 ? size - 3 : 0;
}

export function multiplierOf(link: number, groups: readonly Block[][]): number {
  const colours = new Set(groups.map(([first]) => first.kind)).size;
  const groupBonus = groups.reduce((sum, group) => sum + groupBonusOf(group.length), 0);
  const sum = powerOf(link) + COLOUR_BONUS[colours - 1] + groupBonus;
  return Math.min(Math.max(sum, 1), MAX_MULTIPLIER);
}
