import { makeBase64, parseBase64 } from '../base64.ts';
import { checkLimit, FormatError } from '../problem.ts';
import { damaged } from './schema.ts';

export const MAX_FILE_BYTES = 64_000_000;

/** Bytes are written as `{ "$bytes": BASE64 }`. */
export const makeJson = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) =>
    each instanceof Uint8Array ? { $bytes: makeBase64(each) } : each,
  );

/** Far deeper than any format, and far short of the call stack. */
const MAX_DEPTH = 32;

/** Turns what `makeJson` made of bytes back into bytes, in place. */
export function withBytes(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) throw damaged('JSON');
  const holder = value as Record<string, unknown>;
  if (typeof holder.$bytes === 'string') return parseBase64(holder.$bytes);
  for (const key of Object.keys(holder)) holder[key] = withBytes(holder[key], depth + 1);
  return holder;
}

function hasUnclosedBrace(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '{') depth++;
    if (text[at] === '}') depth--;
  }
  return depth > 0;
}

export function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    throw hasUnclosedBrace(text) ? new FormatError({ code: 'cutShort' }) : damaged('JSON');
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows itself even without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** A file is known by its `format` field, whatever its name and encoding. */
export function parseJsonFile(format: string, bytes: Uint8Array): Record<string, unknown> {
  checkLimit('size', bytes.length, MAX_FILE_BYTES);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  const file = text.includes(`"${format}"`) ? parseJson(text) : null;
  if (file?.format !== format) throw new FormatError({ code: 'otherKind' });
  return file;
}
