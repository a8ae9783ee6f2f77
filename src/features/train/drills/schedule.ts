// What a drill deals next follows from its results alone, so a reload or another tab finds the same.
import { MAX_SEED, makeRandom, type Random } from '../../../engine/random.ts';
import type { DrillResult } from '../../../formats/stored/training.ts';

/** Names one exercise of a drill. */
export type Deal = Pick<DrillResult, 'item' | 'seed'>;
export type Results = readonly DrillResult[];

/** So many in a row, and an item counts as learned. */
export const LEARNED = 3;
/** The exercises that come between a miss and its return, each time. After that it is let go. */
const RETURNS = [2, 6];

const isSameDeal = (a: Deal, b: Deal): boolean => a.item === b.item && a.seed === b.seed;

/** How many have been solved since the last miss, of one item or of all. */
export function streakIn(results: Results, item?: string): number {
  const own = results.filter((each) => item === undefined || each.item === item);
  return own.length - 1 - own.findLastIndex(({ isSolved }) => !isSolved);
}

export const randomAfter = (results: Results): Random =>
  makeRandom((results.at(-1)?.date ?? 0) % MAX_SEED, results.length);

/** An exercise that was missed a little while ago, and has not been tried since. */
export function missedDeal(results: Results): Deal | undefined {
  const recent = results.slice(-50);
  return recent.find((result, at) => {
    const tries = recent.filter((each) => isSameDeal(each, result));
    const wait = RETURNS.at(tries.length - 1) ?? Infinity;
    return !result.isSolved && tries.at(-1) === result && recent.length - 1 - at >= wait;
  });
}

/** The item that has been due the longest. Each success doubles its wait, and a miss starts it again. */
export function dueItem(results: Results, items: readonly string[]): string | undefined {
  const dueAt = (item: string) => {
    const last = results.findLastIndex((each) => each.item === item);
    return last < 0 ? results.length : last + 2 ** (1 + streakIn(results, item));
  };
  return items.toSorted((a, b) => dueAt(a) - dueAt(b)).at(0);
}
