import { ACTIONS, type Action } from '../action.ts';

export interface Entry {
  /** Ticks played before the action. */
  tick: number;
  seat: number;
  action: Action;
}

/** A place between two entries. */
export interface LogMark {
  length: number;
  tick: number;
}

const LONG_WAIT = 15;

/**
 * An entry is one byte: from the top, 4 bits of ticks since the last entry, 1 of seat and 3 of
 * action. A wait of 15 or more is written as 15, and the rest follows 7 bits a byte, lowest first.
 */
export class Log {
  readonly #bytes: number[];
  #lastTick = 0;

  /** Throws a RangeError if `bytes` end in the middle of an entry. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#bytes = Array.from(bytes);
    for (const entry of this.entries()) this.#lastTick = entry.tick;
  }

  get end(): LogMark {
    return { length: this.#bytes.length, tick: this.#lastTick };
  }

  append({ tick, seat, action }: Entry): void {
    const wait = tick - this.#lastTick;
    this.#lastTick = tick;
    this.#bytes.push((Math.min(wait, LONG_WAIT) << 4) | (seat << 3) | ACTIONS.indexOf(action));
    if (wait < LONG_WAIT) return;
    let rest = wait - LONG_WAIT;
    for (; rest >= 128; rest >>>= 7) this.#bytes.push(128 | (rest & 127));
    this.#bytes.push(rest);
  }

  cut(mark: LogMark): void {
    this.#bytes.length = mark.length;
    this.#lastTick = mark.tick;
  }

  bytes(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(this.#bytes.slice(from, to));
  }

  *entries(from: LogMark = { length: 0, tick: 0 }): Generator<Entry & { end: LogMark }> {
    const bytes = this.#bytes;
    let { length: at, tick } = from;
    while (at < bytes.length) {
      const head = bytes[at++];
      tick += head >> 4;
      for (let more = head >> 4 === LONG_WAIT, unit = 1; more; unit *= 128) {
        if (at === bytes.length || unit > 2 ** 28) throw new RangeError('Unfinished log entry');
        tick += (bytes[at] & 127) * unit;
        more = bytes[at++] >= 128;
      }
      yield { tick, seat: (head >> 3) & 1, action: ACTIONS[head & 7], end: { length: at, tick } };
    }
  }
}
