import { MOVES } from './moves.ts';
import { PLAY } from './weights.ts';

/** For each first move, the best that was found to follow it, and that line's chain. */
export interface Tally {
  values: number[];
  links: number[];
}

/** Until something better is found, a move loses. */
export const makeTally = (): Tally => ({
  values: MOVES.map(() => PLAY.lost),
  links: MOVES.map(() => 0),
});

export function credit(tally: Tally, roots: number, value: number, links: number): void {
  for (; roots !== 0; roots &= roots - 1) {
    const root = 31 - Math.clz32(roots & -roots);
    if (value <= tally.values[root]) continue;
    tally.values[root] = value;
    tally.links[root] = links;
  }
}

/** Credits each move with its average over equally likely futures. */
export function creditMean(tally: Tally, futures: Tally[]): void {
  MOVES.forEach((_, root) => {
    const mean = (key: keyof Tally) =>
      futures.reduce((sum, future) => sum + future[key][root], 0) / futures.length;
    credit(tally, 1 << root, mean('values'), mean('links'));
  });
}
