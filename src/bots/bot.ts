import type { Spin } from '../engine/events.ts';
import type { Block, Field } from '../engine/field.ts';
import type { RuleSet } from '../engine/rule-set.ts';

/** All that a player can see when a piece appears, and nothing more. */
export interface Situation<Rules extends RuleSet = RuleSet> {
  rules: Rules;
  field: Field;
  /** The piece in play, then the previews. */
  pieces: string[];
  /** What is left of the bag after the previews, if pieces come in bags. */
  bag?: string[];
  hold: string | null;
  canHold: boolean;
  /** Clears in a row so far, and difficult clears since the last plain one. */
  streak: number;
  difficultClears: number;
  /** Whether all that counts is to clear the garbage in few pieces. */
  isDigging?: boolean;
  /** Null when playing alone. */
  match: MatchView | null;
}

/** Amounts are in the units of whoever receives them: rows, or nuisance. */
export interface GarbageState {
  /** What waits against the player. */
  incoming: number;
  /** In Chains, what joins the next chain: the remainder and drop points, and an all clear. */
  points: number;
  hasAllClear: boolean;
  /** In Lines against Chains, what has been charged and not yet sent. */
  gauge: number;
}

/** A chain that the rival has under way counts as played out, with all that it will send and cancel. */
export interface MatchView extends GarbageState {
  /** Until what waits can fall or rise; 0 if it can now. */
  ticksUntilIncoming: number;
  /** In Chains, the points for one nuisance. */
  target: number;
  /** Roughly what the player takes to place a piece. */
  ticksPerPiece: number;
  rival: GarbageState & {
    rules: RuleSet;
    field: Field;
    pieces: string[];
    /** In Lines, as for the player. Each is left out if it is not known. */
    hold?: string | null;
    streak?: number;
    difficultClears?: number;
    /** Of the chain under way, and how long it is until the rival has a piece to move. */
    links: number;
    ticksUntilFree: number;
    /** In practice under pressure the attacks come from nobody, and the well here is empty. */
    isAbsent?: boolean;
  };
}

export interface Placement {
  /** Whether hold comes first. */
  hold: boolean;
  /** Where the piece ends up. For a pair: axis, then child, after any split. */
  blocks: Block[];
  spin: Spin;
}

/** A placement that needs neither hold nor a spin. */
export const plainPlacement = (blocks: Block[]): Placement => ({
  hold: false,
  blocks,
  spin: 'none',
});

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
  /** A beginner's play in a match: it answers attacks, and does not plan around the rival's. */
  isSimple?: boolean;
}

/** Every placement of the piece in play, best first. Empty if there is none. */
export type Think<Rules extends RuleSet = RuleSet> = (
  situation: Situation<Rules>,
  budget: Budget,
) => Choice[];
