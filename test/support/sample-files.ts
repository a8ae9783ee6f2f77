import fc from 'fast-check';
import { FormatError } from '../../src/formats/problem.ts';
import { readFile } from '../../src/formats/stored/json.ts';
import { readText } from './read-text.ts';

export const utf8 = (text) => new TextEncoder().encode(text);

function utf16(text, isLittleEndian) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++)
    view.setUint16(2 * at, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

const backwards = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const indented = (text) => JSON.stringify(JSON.parse(text), backwards, '\t');

/** What editors and mail do to a JSON file. */
export const REWRITES = {
  'a byte order mark': (text) => utf8(`\ufeff${text}`),
  'CRLF, tabs and reordered keys': (text) => utf8(`\r\n${indented(text).replaceAll('\n', '\r\n')}`),
  'UTF-16LE with a mark': (text) => utf16(`\ufeff${text}`, true),
  'UTF-16BE with a mark': (text) => utf16(`\ufeff${text}`, false),
};

/** The text that the app reads from a file of these bytes. */
export const textOf = (bytes) => readFile(new Blob([bytes]));

export const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13);

export const fixture = (name, version = 'v1') => readText(`../fixtures/${version}/${name}`);

/** The problem that `promise` is refused with, or null. Any other error is a failure. */
export const rejectionOf = (promise) =>
  promise.then(
    () => null,
    (error) => {
      if (error instanceof FormatError) return error.problem;
      throw error;
    },
  );

/** `text` with a stretch removed, replaced or cut off. */
export const splicesOf = (text) =>
  fc
    .tuple(
      fc.noBias(fc.nat(text.length)),
      fc.constantFrom(0, 1, 1, 1, 4, 40, Infinity),
      fc.stringMatching(/^[\w.,"{}-]?$/),
    )
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));

const ODD_VALUES = [undefined, null, -1, 0, 1, 2, 7, 0.5, 1e6, 1e30, '', 'zen', 'chains', [], {}];

/** Well-formed JSON with one value changed, which gets further into a reader than a splice does. */
export function editsOf(text) {
  let values = 0;
  JSON.parse(text, (_, value) => (values++, value));
  const bytes = fc.base64String({ maxLength: 200 }).map(($bytes) => ({ $bytes }));
  return fc
    .tuple(fc.noBias(fc.nat(values - 2)), fc.oneof(fc.constantFrom(...ODD_VALUES), bytes))
    .map(([nth, odd]) => JSON.stringify(JSON.parse(text, (_, value) => (nth-- ? value : odd))));
}
