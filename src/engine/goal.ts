/** What each kind counts, to compare with a goal's `n`. */
export const CHAINS_GOAL_KINDS = [
  // Nothing of `of` is left.
  'clear',
  // Over all moves: colours popped; blobs of `of` popped.
  'colours',
  'blobs',
  // In one move: links; links with nothing of `of` left; nuisance sent, at the usual rate.
  'links',
  'linksAndClear',
  'attack',
  // In one link: colours; blobs of `of`; groups of `of`; the size of a group of `of`.
  'linkColours',
  'linkBlobs',
  'linkGroups',
  'groupSize',
] as const;

/** An empty field; lines over all moves; lines at once; lines of a T-spin; lines of a mini; clears in a row. */
export const LINES_GOAL_KINDS = [
  'clear',
  'lines',
  'linesAtOnce',
  'spin',
  'miniSpin',
  'combo',
] as const;

export const GOAL_KINDS = [...new Set([...CHAINS_GOAL_KINDS, ...LINES_GOAL_KINDS])];
export type GoalKind = (typeof GOAL_KINDS)[number];

/** Everything, any coloured blob, or the cells of one letter. */
export const GOAL_SUBJECTS = ['all', 'coloured', 'R', 'G', 'B', 'Y', 'P', 'O'] as const;

/** What solves a puzzle. A kind that needs no `of` has `all`, and one that needs no `n` has 0. */
export interface Goal {
  kind: GoalKind;
  of: (typeof GOAL_SUBJECTS)[number];
  n: number;
  /** Whether more than `n` will do. */
  orMore: boolean;
}

export const reaches = ({ n, orMore }: Goal, count: number): boolean =>
  orMore ? count >= n : count === n;
