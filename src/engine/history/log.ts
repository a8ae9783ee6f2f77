import { ACTIONS } from '../action.ts';
import { LOG_START, pack, unpack, type LogMark } from './packed-log.ts';

/** An entry's code is its index here, so the order is part of the stored formats. */
export const ENTRY_KINDS = [...ACTIONS, 'receive'] as const;

export interface Entry {
  /** Ticks that the seat had played before it. */
  tick: number;
  /** An action, or the arrival of the rival's next attack. */
  kind: (typeof ENTRY_KINDS)[number];
}

/** All that one seat did and received, in order. */
export class Log {
  /** Goes up whenever entries are removed, so that a copy of the bytes knows that it is stale. */
  cuts = 0;

  readonly #bytes: number[];
  #lastTick = 0;

  /** Throws a RangeError if `bytes` end in the middle of an entry. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#bytes = Array.from(bytes);
    for (const { tick } of unpack(bytes)) this.#lastTick = tick;
  }

  get end(): LogMark {
    return { length: this.#bytes.length, tick: this.#lastTick };
  }

  /** Throws a RangeError for an entry that is earlier than the last. */
  append({ tick, kind }: Entry): void {
    if (!Number.isInteger(tick) || tick < this.#lastTick) {
      throw new RangeError(`An entry at tick ${tick} cannot follow one at ${this.#lastTick}`);
    }
    pack(this.#bytes, tick - this.#lastTick, ENTRY_KINDS.indexOf(kind));
    this.#lastTick = tick;
  }

  cut(mark: LogMark): void {
    this.#bytes.length = mark.length;
    this.#lastTick = mark.tick;
    this.cuts++;
  }

  bytes(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(this.#bytes.slice(from, to));
  }

  *entries(from = LOG_START): Generator<Entry & { end: LogMark }, undefined> {
    for (const { length, tick, code } of unpack(this.#bytes, from)) {
      yield { tick, kind: ENTRY_KINDS[code], end: { length, tick } };
    }
  }
}
