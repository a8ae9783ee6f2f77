import type { Spin } from '../engine/events.ts';
import type { Block, Field } from '../engine/field.ts';
import type { RuleSet } from '../engine/rule-set.ts';

/** All that a player can see when a piece appears, and nothing more. */
export interface Situation<Rules extends RuleSet = RuleSet> {
  rules: Rules;
  field: Field;
  /** The piece in play, then the previews. */
  pieces: string[];
  hold: string | null;
  canHold: boolean;
  /** Clears in a row so far, and difficult clears since the last plain one. */
  streak: number;
  difficultClears: number;
  /** Null when playing alone. */
  match: MatchView | null;
}

/** Amounts are in the units of whoever receives them: rows, or nuisance. */
export interface MatchView {
  /** What waits against the player, with all that a chain under way will still add. */
  incoming: number;
  /** Until it can fall or rise; 0 if it can now. */
  ticksUntilIncoming: number;
  /** Points for one nuisance. This and `points` mean something only to a player of Chains. */
  target: number;
  /** Points in hand that join the next chain: the remainder, drop points and an all clear. */
  points: number;
  /** Roughly what the player takes to place a piece. */
  ticksPerPiece: number;
  rival: { rules: RuleSet; field: Field; incoming: number };
}

export interface Placement {
  /** Whether hold comes first. */
  hold: boolean;
  /** Where the piece ends up. For a pair: axis, then child, after any split. */
  blocks: Block[];
  spin: Spin;
}

export interface Choice {
  placement: Placement;
  /** Higher is better. Comparable between the choices of one answer. */
  value: number;
  /** What the move does at once, and the best that the search saw follow from it. */
  now: Outlook;
  later: Outlook;
}

export interface Outlook {
  lines?: number;
  spin?: Spin;
  /** The piece that spins, if it is not a T. */
  piece?: string;
  links?: number;
}

/** Search effort, counted so that the same question always gets the same answer. */
export interface Budget {
  /** The most fields to value. */
  fields: number;
  /** The most pieces to look ahead, the one in play included. */
  depth: number;
}

/** Every placement of the piece in play, best first. Empty if there is none. */
export type Think<Rules extends RuleSet = RuleSet> = (
  situation: Situation<Rules>,
  budget: Budget,
) => Choice[];
