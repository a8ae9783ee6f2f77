// A config writes each `KeyboardEvent.code` in upper case, so the usual spelling has to be looked up.
const numbered = (prefix: string, from: number, count: number) =>
  Array.from({ length: count }, (_, at) => `${prefix}${from + at}`);

const prefixed = (prefix: string, words: string) => words.split(' ').map((word) => prefix + word);

/** Tab and Meta are missing because the browser keeps them. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...numbered('Digit', 0, 10),
  ...numbered('Numpad', 0, 10),
  ...numbered('F', 1, 24),
  ...numbered('Lang', 1, 5),
  ...prefixed('Arrow', 'Left Right Up Down'),
  ...prefixed('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma'),
  ...['Shift', 'Control', 'Alt', 'Bracket'].flatMap((key) => prefixed(key, 'Left Right')),
  ...prefixed('Intl', 'Backslash Ro Yen'),
  ...prefixed('', 'Space Enter Escape Backspace CapsLock NumLock ScrollLock Pause ContextMenu'),
  ...prefixed('', 'Insert Delete Home End PageUp PageDown Convert NonConvert KanaMode'),
  ...prefixed('', 'Backquote Minus Equal Backslash Semicolon Quote Comma Period Slash'),
];

const BY_UPPER_CASE = new Map(CODES.map((code) => [code.toUpperCase(), code]));

/** None for what is no key that can be bound here. A name without a side stands for both. */
export function codesOf(name: string): string[] {
  const upper = name.toUpperCase();
  return [upper, `${upper}LEFT`, `${upper}RIGHT`].flatMap((each) => BY_UPPER_CASE.get(each) ?? []);
}
