import type { ChainsRules } from '../../engine/chains/rules.ts';

/**
 * What the match means for a search: the nuisance on its way, and what a chain would achieve. Ticks
 * are counted from now.
 */
export interface Stakes {
  rules: ChainsRules;
  incoming: number;
  ticksUntilIncoming: number;
  /** The points for one nuisance, and those that will join the next chain. */
  target: number;
  points: number;
  /** The time that a pair takes, including its landing. */
  ticksAPair: number;
  /** What it costs to place one more pair before firing, beyond the usual. */
  haste: number;
  /**
   * From 0 to 1: whether a chain that ends at `ticks` does all that is asked of it. `spare` is its
   * points after cancelling, and is below zero if some nuisance still comes.
   */
  success(links: number, spare: number, ticks: number): number;
}

export const stakesAlone = (rules: ChainsRules): Stakes => ({
  rules,
  incoming: 0,
  ticksUntilIncoming: 0,
  target: 1,
  points: 0,
  ticksAPair: 0,
  haste: 0,
  success: () => 0,
});
