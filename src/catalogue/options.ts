import { isInRange, type RangeWithDefault } from '../engine/range.ts';

/** In the order in which they are shown. */
export const OPTION_NAMES = [
  'rules',
  'level',
  'cap',
  'start',
  'instant',
  'gravity',
  'lock',
  'previews',
  'hold',
  'holding',
  'randomiser',
  'width',
  'height',
  'cells',
  'colours',
  'pop',
  'garbage',
  'end',
  'lines',
  'rows',
  'links',
  'seconds',
  'to',
  'handicap1',
  'handicap2',
  'endless',
  'attacks',
  'burst',
  'backfire',
  'mess',
] as const;
export type OptionName = (typeof OPTION_NAMES)[number];
export type Options = Partial<Record<OptionName, number>>;

/** Something that a player can choose about a mode. Stored games rely on `initial` staying as it is. */
export interface Option extends RangeWithDefault {
  /** Where only some numbers of the range will do. */
  values?: readonly number[];
  /** Its values are in per cent. */
  isPercent?: boolean;
  /** Where the numbers stand for words. They are stored, so a new word goes at the end. */
  words?: readonly string[];
  /**
   * The mode's plain address takes the player's last choice, and any choice shares its save. Without
   * this the option is part of the address, and each choice has a save and records of its own.
   */
  isRemembered?: boolean;
  /** Where it means something only with certain other choices. */
  appliesIf?: (others: Options) => boolean;
}

export type OptionTable = Partial<Record<OptionName, Option>>;

export const between = (min: number, max: number, initial = min): Option => ({ min, max, initial });

export const onOrOff = (isOn: boolean): Option => between(0, 1, Number(isOn));

export const among = (values: readonly number[], initial: number): Option => ({
  ...between(Math.min(...values), Math.max(...values), initial),
  values,
});

export const wordsFrom = (words: readonly string[]): Option => ({
  ...between(0, words.length - 1),
  words,
});

export const remembered = (option: Option): Option => ({ ...option, isRemembered: true });

export const allows = (option: Option, value: number): boolean =>
  isInRange(value, option) && (option.values?.includes(value) ?? true);

/** A value for each option that applies: the chosen one where it is allowed. */
export function optionsFor(mode: { options?: OptionTable }, chosen: Options = {}): Options {
  const options: Options = {};
  for (const name of OPTION_NAMES) {
    const option = mode.options?.[name];
    if (!option || option.appliesIf?.(options) === false) continue;
    const value = chosen[name];
    options[name] = value !== undefined && allows(option, value) ? value : option.initial;
  }
  return options;
}

/** The options among these, in order, each with its name and its value. */
export const entriesOf = (mode: { options?: OptionTable }, options: Options = {}) =>
  OPTION_NAMES.flatMap((name) => {
    const option = mode.options?.[name];
    const value = options[name];
    return option && value !== undefined ? [{ name, option, value }] : [];
  });

const picked =
  (keep: (option: Option, value: number) => boolean) =>
  (mode: { options?: OptionTable }, chosen?: Options): Options =>
    Object.fromEntries(
      entriesOf(mode, optionsFor(mode, chosen))
        .filter(({ option, value }) => keep(option, value))
        .map(({ name, value }) => [name, value]),
    );

/** A value for each of the mode's remembered options. */
export const rememberedOptions = picked((option) => option.isRemembered === true);

/** The choices that set a game apart from the mode's usual one, such as another length. */
export const distinctOptions = picked(
  (option, value) => !option.isRemembered && value !== option.initial,
);

/** Options as an address spells them, such as `rules=league`. */
export const optionParams = (mode: { options?: OptionTable }, options?: Options): string[] =>
  entriesOf(mode, options).map(
    ({ name, option, value }) => `${name}=${option.words?.[value] ?? value}`,
  );
