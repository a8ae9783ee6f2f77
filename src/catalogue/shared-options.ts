// Options that modes of both games have. A match has them whichever game the player's own is.
import type { EndRule, GameName } from '../engine/setup.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { among, between, wordsFrom, type Options, type OptionTable } from './options.ts';

/** The presets of Lines. Only a custom game offers the last. */
export const RULE_SETS = ['standard', 'league', 'classic'] as const;
export const RULES = wordsFrom(RULE_SETS.slice(0, 2));

const ROUNDS = among([1, 2, 3, 5, 7], 2);
export const MATCH_OPTIONS: OptionTable = { rules: RULES, to: ROUNDS };

/** Those that make a difference to a match between these games. Only Lines has rule sets to choose from. */
export const matchOptionsFor = (games: GameName[]): OptionTable =>
  games.includes('lines') ? MATCH_OPTIONS : { to: ROUNDS };

/** A custom game's end rule is one of these words, or the game's own goal after them. */
export const ENDS = ['none', 'time'] as const;
const BY_TIME = ENDS.indexOf('time');
export const BY_GOAL = ENDS.length;

export const CUSTOM_OPTIONS: OptionTable = {
  garbage: between(0, 60),
  seconds: { ...between(10, 3600, 120), appliesIf: ({ end }) => end === BY_TIME },
};

/** The end rule of a custom game whose own goal would be `goal`. */
export function customEnd({ end, seconds }: Required<Options>, goal: EndRule): EndRule {
  if (end === BY_TIME) return { kind: 'time', ticks: seconds * TICKS_PER_SECOND };
  return end === BY_GOAL ? goal : { kind: 'none' };
}

/** An interval of 0 seconds means no garbage. */
export const garbageEvery = (seconds: number) => ({
  garbageInterval: seconds * TICKS_PER_SECOND || null,
});
