import { MOVES } from './moves.ts';
import { PLAY } from './weights.ts';

/** For each first move, the best that was found to follow it, and that line's chain. */
export interface Scores {
  values: number[];
  links: number[];
}

/** Until something better is found, a move loses. */
export const makeScores = (): Scores => ({
  values: MOVES.map(() => PLAY.lost),
  links: MOVES.map(() => 0),
});

/** Raises the score of each first move in `roots`, a bit each, if `value` is better. */
export function credit(scores: Scores, roots: number, value: number, links: number): void {
  for (; roots !== 0; roots &= roots - 1) {
    const root = 31 - Math.clz32(roots & -roots);
    if (value <= scores.values[root]) continue;
    scores.values[root] = value;
    scores.links[root] = links;
  }
}

/** Credits each move with its average over equally likely futures. */
export function creditMean(scores: Scores, futures: Scores[]): void {
  MOVES.forEach((_, root) => {
    const mean = (key: keyof Scores) =>
      futures.reduce((sum, future) => sum + future[key][root], 0) / futures.length;
    credit(scores, 1 << root, mean('values'), mean('links'));
  });
}
