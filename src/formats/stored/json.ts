import { makeBase64, parseBase64 } from '../base64.ts';
import { checkLimit, damaged, FormatError } from '../problem.ts';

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
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
  if (depth > MAX_DEPTH) throw damaged('JSON');
  const holder = value as Record<string, unknown>;
  if (typeof holder.$bytes === 'string') return parseBase64(holder.$bytes);
  for (const key of Object.keys(holder)) holder[key] = withBytes(holder[key], depth + 1);
  return holder;
}

export function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    throw new FormatError({ code: 'badJson' });
  }
}

/** `readAsText` honours a byte order mark, which `Blob.text` does not. Null if it cannot be read. */
export function readFile(file: Blob): Promise<string | null> {
  checkLimit('size', file.size, MAX_FILE_BYTES);
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () => resolve(reader.result as string | null));
    reader.readAsText(file);
  });
}

/** A file is known by its `format` field, whatever its name. */
export function parseJsonFile(format: string, text: string): Record<string, unknown> {
  const file = text.includes(`"${format}"`) ? parseJson(text) : null;
  if (file?.format !== format) throw new FormatError({ code: 'otherKind' });
  return file;
}
