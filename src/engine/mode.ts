import { OPTION_NAMES, type OptionName, type Options } from './setup.ts';

export interface Range {
  min: number;
  max: number;
}

export interface OptionRange extends Range {
  initial: number;
}

/** How held keys repeat. Times are in ms. */
export interface Handling {
  das: number;
  arr: number;
  /** A multiple of `Control.softDropTicks`' pace; 0 is instant. */
  softDrop: number;
}

/** What the two games' modes have in common. Each game adds its own fields. */
export interface Mode {
  options?: Partial<Record<OptionName, OptionRange>>;
  /** What its records rank by; none are kept without it. */
  ranking?: 'score' | 'time';
  /** The figures shown beside the well. */
  figures: readonly Figure[];
  timeLimit?: number;
  /** The piece neither falls nor locks by itself, and moves can be undone. */
  relaxed?: boolean;
  /** Only the board's own queue is dealt, all of it is shown, and the game is lost at its end. */
  finite?: boolean;
  /** No piece is dealt: the board resolves, and that is the end. */
  unplayed?: boolean;
  /** The bots do not play by its rules. */
  unreviewed?: boolean;
  /** Reached from another screen than the list of modes. */
  unlisted?: boolean;
  /** Replaces the player's own handling. */
  handling?: Handling;
}

export type Figure = 'level' | 'lines' | 'left' | 'chain' | 'time' | 'move' | 'sequence';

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

export function isInRange(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export const isAgainstClock = (mode: Mode): boolean =>
  mode.ranking === 'time' || mode.timeLimit !== undefined;
