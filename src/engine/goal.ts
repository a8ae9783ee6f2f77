/** What each kind counts, to compare with a goal's `n`. */
export const GOAL_KINDS = [
  // Both games: nothing of `of` is left.
  'clear',
  // Chains, over all moves: colours popped; blobs of `of` popped.
  'colours',
  'blobs',
  // Chains, in one move: links; links with nothing of `of` left.
  'links',
  'linksAndClear',
  // Chains, in one link: colours; blobs of `of`; groups of `of`; the size of a group of `of`.
  'linkColours',
  'linkBlobs',
  'linkGroups',
  'groupSize',
  // Lines: lines over all moves; lines at once; lines of a T-spin; lines of a mini.
  'lines',
  'linesAtOnce',
  'spin',
  'miniSpin',
] as const;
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
