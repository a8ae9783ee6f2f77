import { ACTIONS } from '../action.ts';
import { BUTTONS, type Button } from '../buttons.ts';
import { hasValue, LOG_START, pack, scan, unpack, type LogMark } from './packed-log.ts';

/**
 * An entry's code is its index here, so the order is part of the stored formats. Two codes are free,
 * each with a value.
 *
 * - `receiveNext`: the next attack arrives. Only logs of version 2 have it, in which two seats play.
 * - `receive`: the next attack arrives from the seat that is its value.
 * - `target`: attacks go to that seat from now on.
 * - `presence`: its value is an index in `PRESENCES`.
 * - `press` and `release`: their value is an index in `BUTTONS`.
 */
export const ENTRY_KINDS = [
  ...ACTIONS,
  'receiveNext',
  'receive',
  'target',
  'presence',
  'press',
  'release',
] as const;

export const PRESENCES = ['here', 'away', 'out'] as const;

/** An action, or something that happens to the seat. */
export interface Step {
  kind: (typeof ENTRY_KINDS)[number];
  value?: number;
}

export interface Entry extends Step {
  /** Ticks that the seat had played before it. */
  tick: number;
}

export const presenceStep = (presence: (typeof PRESENCES)[number]): Step => ({
  kind: 'presence',
  value: PRESENCES.indexOf(presence),
});

export const buttonStep = (button: Button, goesDown: boolean): Step => ({
  kind: goesDown ? 'press' : 'release',
  value: BUTTONS.indexOf(button),
});

/** All that one seat did and received, in order. */
export class Log {
  /** Goes up whenever entries are removed, so that a copy of the bytes knows that it is stale. */
  cuts = 0;

  /** The log is its first `#length` bytes, and the rest is room to grow. */
  #buffer: Uint8Array<ArrayBuffer>;
  #length: number;
  #lastTick: number;

  /** A caller that has already scanned the bytes can pass `lastTick`, to save a second pass. */
  constructor(bytes: Uint8Array = new Uint8Array(), lastTick = scan(bytes).lastTick) {
    this.#buffer = bytes.slice();
    this.#length = bytes.length;
    this.#lastTick = lastTick;
  }

  get end(): LogMark {
    return { length: this.#length, tick: this.#lastTick };
  }

  /** Throws a RangeError for an entry that is earlier than the last. */
  append({ tick, kind, value = 0 }: Entry): void {
    if (!Number.isInteger(tick) || tick < this.#lastTick) {
      throw new RangeError(`An entry at tick ${tick} cannot follow one at ${this.#lastTick}`);
    }
    const packed: number[] = [];
    const code = ENTRY_KINDS.indexOf(kind);
    pack(packed, tick - this.#lastTick, code, hasValue(code) ? value : undefined);
    this.extend(Uint8Array.from(packed));
  }

  /** Adds entries that are packed already. Throws a RangeError if the last is cut short. */
  extend(bytes: Uint8Array): void {
    this.#lastTick += scan(bytes).lastTick;
    const length = this.#length + bytes.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.#length));
      larger.set(this.#used);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.#length);
    this.#length = length;
  }

  cut(mark: LogMark): void {
    this.#length = mark.length;
    this.#lastTick = mark.tick;
    this.cuts++;
  }

  bytes(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return this.#used.slice(from, to);
  }

  startsWith(other: Log): boolean {
    const own = this.#used;
    return other.#length <= own.length && other.#used.every((byte, at) => byte === own[at]);
  }

  /** Reads entries from the start while they pass the test, and returns the mark after the last. */
  lastMarkThat(passes: (mark: LogMark) => boolean): LogMark {
    let last = LOG_START;
    for (const { end } of this.entries()) {
      if (!passes(end)) break;
      last = end;
    }
    return last;
  }

  entryAfter(mark: LogMark): Entry | undefined {
    return mark.length < this.#length ? this.entries(mark).next().value : undefined;
  }

  *entries(from = LOG_START): Generator<Entry & { end: LogMark }, undefined> {
    for (const { length, tick, code, value } of unpack(this.#used, from)) {
      yield {
        tick,
        kind: ENTRY_KINDS[code],
        ...(hasValue(code) && { value }),
        end: { length, tick },
      };
    }
  }

  get #used(): Uint8Array<ArrayBuffer> {
    return this.#buffer.subarray(0, this.#length);
  }
}
