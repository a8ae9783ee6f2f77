// An entry is one byte: 4 bits of ticks since the last entry, above a 4-bit code. A wait of 15 or
// more is written as 15, and the rest of it follows at 7 bits a byte, lowest first.

const LONG_WAIT = 15;

/** A place between two entries: the bytes before it, and the tick of the last of them. */
export interface LogMark {
  length: number;
  tick: number;
}

export const LOG_START: LogMark = { length: 0, tick: 0 };

export function pack(bytes: number[], wait: number, code: number): void {
  bytes.push((Math.min(wait, LONG_WAIT) << 4) | code);
  if (wait < LONG_WAIT) return;
  let rest = wait - LONG_WAIT;
  for (; rest >= 128; rest >>>= 7) bytes.push(128 | (rest & 127));
  bytes.push(rest);
}

/** Gives each entry's code with the mark after it. Throws a RangeError at one that is cut short. */
export function* unpack(
  bytes: ArrayLike<number>,
  from = LOG_START,
): Generator<LogMark & { code: number }, undefined> {
  let { length, tick } = from;
  while (length < bytes.length) {
    const head = bytes[length++];
    tick += head >> 4;
    for (let more = head >> 4 === LONG_WAIT, unit = 1; more; unit *= 128) {
      if (length === bytes.length || unit > 2 ** 28) throw new RangeError('Unfinished log entry');
      tick += (bytes[length] & 127) * unit;
      more = bytes[length++] >= 128;
    }
    yield { length, tick, code: head & 15 };
  }
}
