// Checks what a caller passes, who may have no type checker. The app's own parsers do most of it.

import * as v from 'valibot';
import type { Mode } from '../catalogue/mode.ts';
import type { Options } from '../catalogue/options.ts';
import { EMPTY } from '../engine/field.ts';
import type { Range } from '../engine/range.ts';
import type { Board, GameName } from '../engine/setup.ts';
import { SPECS } from '../engine/specs.ts';
import { parseOptions } from '../formats/links/options.ts';
import { trimmedBoard } from '../formats/links/rows.ts';
import { excerpt, FormatError } from '../formats/problem.ts';
import { parseWholeNumber } from '../formats/text.ts';
import { common, problems } from '../locales/en.json';
import { describeProblem } from '../words/problems.ts';
import { setWords } from '../words/translate.ts';
import { InputError } from './input-error.ts';

// The library refuses bad input in the app's own English.
setWords('en', { common, problems });

export const TICK_COUNTS: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

/** Throws a parser's refusal in the app's own words, and any other error as it is. */
export function throwInWords(error: unknown): never {
  throw error instanceof FormatError ? new InputError(describeProblem(error.problem)) : error;
}

function inWords<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    return throwInWords(error);
  }
}

/** `wanted` finishes the sentence "The `name` must be". */
function checked<T>(name: string, value: unknown, schema: v.GenericSchema<T>, wanted: string): T {
  const { success, output, issues } = v.safeParse(schema, value);
  if (success) return output;
  const [{ received, path }] = issues;
  const found = `${path ? 'one with ' : ''}${excerpt(received)}`;
  throw new InputError(`The ${name} must be ${wanted}, not ${found}.`);
}

export const checkedText = (name: string, value: unknown): string =>
  checked(name, value, v.string(), 'a string');

const checkedList = (name: string, value: unknown): string[] =>
  checked(name, value, v.array(v.string()), 'an array of strings');

export const checkedWord = <T extends string>(name: string, value: unknown, words: readonly T[]) =>
  checked<T>(name, value, v.picklist(words), `one of ${words.join(', ')}`);

export function checkedNumber(name: string, value: unknown, range: Range): number {
  const number = checked(name, value, v.number(), 'a number');
  return inWords(() => parseWholeNumber(name, String(number), range));
}

const ObjectSchema = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/** An unknown key is refused, since a misspelt one would otherwise give another game in silence. */
export function checkedObject(name: string, value: unknown, keys: string[]) {
  const object = checked(name, value, ObjectSchema, 'an object');
  const unknown = Object.keys(object).find((key) => !keys.includes(key));
  if (unknown === undefined) return object;
  const known = keys.length > 0 ? `These can be used: ${keys.join(', ')}.` : 'There are none.';
  throw new InputError(`Unknown name “${excerpt(unknown)}” in the ${name}. ${known}`);
}

export function checkedOptions(mode: Mode, value: unknown = {}): Options {
  const given = checkedObject('options', value, Object.keys(mode.options ?? {}));
  const query = Object.entries(given).map(([name, choice]) => [name, String(choice)]);
  return inWords(() => parseOptions(mode, new URLSearchParams(query)));
}

export function checkedBoard(game: GameName, value: unknown): Board {
  const given = checkedObject('board', value, ['rows', 'queue', 'hold', 'width', 'height']);
  const sizeOf = (name: string, range: Range) =>
    given[name] === undefined ? undefined : checkedNumber(name, given[name], range);
  const width = sizeOf('width', SPECS[game].widths);
  const text = {
    // An empty row gives an empty board its width.
    rows: checkedList('rows', given.rows ?? []).join('/') || EMPTY.repeat(width ?? 0),
    queue: checkedList('queue', given.queue ?? []).join(' '),
    hold: checkedText('hold', given.hold ?? ''),
    height: sizeOf('height', SPECS[game].heights),
  };
  const board = inWords(() => trimmedBoard(game, text));
  if (width === undefined || width === board.width) return board;
  throw new InputError(`The width is ${width}, but the rows have ${board.width} cells.`);
}
