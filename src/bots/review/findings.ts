// What a review comes to.
import type { Gauge, Mark } from '../../engine/mark.ts';
import type { Line } from '../hints/line.ts';

export interface Verdict {
  number: number;
  /** The gauge, once the move has been made. */
  value: number;
  mark?: Mark;
  /** The bot's, in place of a mistake. */
  line?: Line;
}

/** The attack that a round's loser did not recover from. Amounts are in the loser's units. */
export interface Blow {
  /** Whether the reviewed player dealt it. */
  isOwn: boolean;
  /** All that came in one burst, and the links of its chain if a chain made it. */
  amount: number;
  links: number;
  /** The reviewed player's moves over which it came, if it was several attacks. Otherwise 1. */
  moves: number;
  /** What the loser had room for as it came, and what they sent in answer. */
  room: number;
  answer: number;
  /** The links that the loser had ready to fire, in Chains. */
  ready: number;
}

/** A move of the reviewed player's. Its verdict has a mark, unless a blow is what it shows. */
export interface KeyMoment {
  number: number;
  blow?: Blow;
}

export interface Review {
  gauge: Gauge;
  /** In per cent. */
  accuracy: number;
  verdicts: Verdict[];
  /** Up to three that decided the game, in the order of play. */
  moments: KeyMoment[];
  /** The drill that would help most, as in `#/train/GAME/DRILL`. */
  drill: string;
}

/** What is said of a second try at a marked move. */
export interface Retry {
  /** As good as the bot's, no mistake, the move of the game again, or another mistake. */
  grade: 'best' | 'sound' | 'same' | 'mistake';
  /** What is wrong with it, if that can be put into numbers. */
  mark?: Mark;
}
