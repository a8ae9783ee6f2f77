// An entry is one byte: 4 bits of ticks since the last entry, above a 4-bit code. A wait of 15 or
// more is written as 15, and the rest of it follows at 7 bits a byte, lowest first. An entry
// with one of the higher codes ends in one more byte, its value, such as a seat or a button.

const LONG_WAIT = 15;
const FIRST_CODE_WITH_VALUE = 9;

/** Tells which codes have a value. */
export type HasValue = (code: number) => boolean;

export const hasValue: HasValue = (code) => code >= FIRST_CODE_WITH_VALUE;

/** For version 1, in which the higher codes were the second seat's actions. */
export const hasNoValue: HasValue = () => false;

/** A place between two entries: the bytes before it, and the tick of the last of them. */
export interface LogMark {
  length: number;
  tick: number;
}

export const LOG_START: LogMark = { length: 0, tick: 0 };

/** An entry's code and value, with the mark after it. The value is 0 where the code has none. */
type Unpacked = LogMark & { code: number; value: number };

export function pack(bytes: number[], wait: number, code: number, value?: number): void {
  bytes.push((Math.min(wait, LONG_WAIT) << 4) | code);
  let rest = wait - LONG_WAIT;
  for (; rest >= 128; rest >>>= 7) bytes.push(128 | (rest & 127));
  if (rest >= 0) bytes.push(rest);
  if (value !== undefined) bytes.push(value);
}

/** Turns `entry` into the one after it. Throws a RangeError if that is cut short. */
function readNext(bytes: Uint8Array, entry: Unpacked, isValued: HasValue): void {
  const head = bytes[entry.length++];
  entry.code = head & 15;
  entry.tick += head >> 4;
  for (let more = head >> 4 === LONG_WAIT, unit = 1; more; unit *= 128) {
    if (entry.length === bytes.length || unit > 2 ** 28) {
      throw new RangeError('Unfinished log entry');
    }
    entry.tick += (bytes[entry.length] & 127) * unit;
    more = bytes[entry.length++] >= 128;
  }
  entry.value = isValued(entry.code) ? bytes[entry.length++] : 0;
  if (entry.length > bytes.length) throw new RangeError('Unfinished log entry');
}

export function* unpack(
  bytes: Uint8Array,
  from = LOG_START,
  isValued = hasValue,
): Generator<Unpacked, undefined> {
  const entry = { length: from.length, tick: from.tick, code: 0, value: 0 };
  while (entry.length < bytes.length) {
    readNext(bytes, entry, isValued);
    yield { ...entry };
  }
}

/** Goes through a whole log many times faster than `unpack`, since it keeps nothing of the entries. */
export function scan(
  bytes: Uint8Array,
  isValued = hasValue,
): { lastTick: number; highestCode: number } {
  const entry = { length: 0, tick: 0, code: 0, value: 0 };
  let highestCode = 0;
  while (entry.length < bytes.length) {
    readNext(bytes, entry, isValued);
    highestCode = Math.max(highestCode, entry.code);
  }
  return { lastTick: entry.tick, highestCode };
}
