import { isInRange, type RangeWithDefault } from '../engine/range.ts';
import type { Overrides } from '../engine/rule-set.ts';
import type { EndRule } from '../engine/setup.ts';

export const OPTION_NAMES = ['level', 'colours', 'endless'] as const;
export type OptionName = (typeof OPTION_NAMES)[number];
export type Options = Partial<Record<OptionName, number>>;

/** How held keys repeat. Times are in ms. */
export interface Handling {
  das: number;
  arr: number;
  /** A multiple of the pace of `Control.softDropTicks`; 0 is instant. */
  softDrop: number;
}

export type Figure = 'level' | 'lines' | 'left' | 'chain' | 'time' | 'move' | 'sequence';

/** An entry of the catalogue: how a setup is made, and how its game is shown and ranked. */
export interface Mode<GameOverrides extends Overrides = Overrides> {
  options?: Partial<Record<OptionName, RangeWithDefault>>;
  /** The rule set is this preset, or the standard one, with these overrides. */
  preset?: string;
  overrides?: (options: Required<Options>) => GameOverrides;
  /** Without one, the game goes on until it is lost. */
  end?: (options: Required<Options>) => EndRule;
  /** What its records rank by. Without this they have no ranking. */
  ranking?: 'score' | 'time';
  /** The figures shown beside the well. */
  figures: readonly Figure[];
  /** It has undo and hints, starts without a countdown, and can start from a board. */
  isPractice?: boolean;
  /** It is reached from another screen than the list of modes. */
  isUnlisted?: boolean;
  /** Replaces the player's own handling. */
  handling?: Handling;
}

/** A value for each option of the mode: the chosen one where it is in range. */
export function optionsFor(mode: Mode, chosen: Options = {}): Options {
  const options: Options = {};
  for (const name of OPTION_NAMES) {
    const range = mode.options?.[name];
    if (!range) continue;
    const value = chosen[name];
    options[name] = value !== undefined && isInRange(value, range) ? value : range.initial;
  }
  return options;
}
