import { ENTRY_KINDS, Log } from './log.ts';
import { LOG_START, unpack } from './packed-log.ts';

/** A part of a log, on its way to another device. */
export interface LogSlice {
  /** The bytes of the log that come before it. */
  from: number;
  bytes: Uint8Array;
  /** The seat has played this many ticks, and every entry before that tick is in or before the slice. */
  ticks: number;
}

/** The log of a seat that has played `ticks`, from `from` on, in whole entries of at most `most` bytes. */
export function sliceOf(log: Log, ticks: number, from: number, most: number): LogSlice {
  const start = Math.min(from, log.end.length);
  if (log.end.length - start <= most) return { from: start, bytes: log.bytes(start), ticks };
  const end = log.lastMarkThat(({ length }) => length <= start + most);
  return { from: start, bytes: log.bytes(start, end.length), ticks: end.tick };
}

/** The log as it stood when its seat had played `ticks`. */
export function logUntil(log: Log, ticks: number): Log {
  const end = log.lastMarkThat(({ tick }) => tick <= ticks);
  return new Log(log.bytes(0, end.length), end.tick);
}

/** A log that is written elsewhere, as far as it has come. */
export class LogCopy {
  /** Every entry before tick `ticks` is in the log. */
  constructor(
    readonly log = new Log(),
    public ticks = 0,
  ) {}

  /** Takes what is new in a slice. False if the part before it is missing, or it cannot follow. */
  add({ from, bytes, ticks }: LogSlice): boolean {
    const { length } = this.log.end;
    const fresh = bytes.subarray(length - from);
    if (from > length || !canFollow(this.log, fresh, this.ticks, ticks)) return false;
    this.log.extend(fresh);
    this.ticks = Math.max(this.ticks, ticks);
    return true;
  }
}

/** Whether these bytes are whole entries that can follow `log`, with ticks from `first` to `last`. */
export function canFollow(log: Log, bytes: Uint8Array, first: number, last: number): boolean {
  try {
    return [...unpack(bytes, { ...LOG_START, tick: log.end.tick })].every(
      ({ tick, code }) => tick >= first && tick <= last && code < ENTRY_KINDS.length,
    );
  } catch {
    // The last entry is cut short.
    return false;
  }
}
