import type { ChainsRules } from '../../engine/chains/rules.ts';
import type { GarbageState } from '../bot.ts';
import { PLAY } from './weights.ts';

/** A chain that is not the main one, and what came of it. */
export interface Skirmish {
  links: number;
  /** Its points after cancelling. */
  spare: number;
  /** The nuisance that it cancelled, and that it cleared from the field. */
  cancelled: number;
  dug: number;
  /** When it ends, and the longest chain that is then within reach. */
  ticks: number;
  linksLeft: number;
}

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
  /** The part of a link's value that is for its length alone. */
  link: number;
  /**
   * From 0 to 1: whether a chain that ends at `ticks` does all that is asked of it. `spare` is its
   * points after cancelling, and is below zero if some nuisance still comes.
   */
  success(links: number, spare: number, ticks: number): number;
  /** What a chain achieves by the way, if the bot goes on building after it. */
  gain(skirmish: Skirmish): number;
  /** What it costs to count on an unseen pair, with so many free cells and nuisance, at `ticks`. */
  gamble(free: number, incoming: number, ticks: number): number;
}

export const stakesAlone = (rules: ChainsRules): Stakes => ({
  rules,
  incoming: 0,
  ticksUntilIncoming: 0,
  target: 1,
  points: 0,
  ticksAPair: 0,
  haste: 0,
  link: PLAY.link,
  success: () => 0,
  gain: () => 0,
  gamble: () => 0,
});

/** The points that will join a player's next chain. */
export const pointsInHand = (
  { points, hasAllClear }: GarbageState,
  rules: ChainsRules,
  target: number,
): number => points + (hasAllClear ? rules.attack.allClear * target : 0);
