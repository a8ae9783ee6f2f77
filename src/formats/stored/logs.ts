import { ENTRY_KINDS, Log } from '../../engine/history/log.ts';
import {
  hasNoValue,
  LOG_START,
  pack,
  scan,
  unpack,
  type HasValue,
} from '../../engine/history/packed-log.ts';
import { sumOf } from '../../engine/table.ts';
import { checkLimit, damaged, FormatError, unsupported } from '../problem.ts';

/** An action is nearly always one byte, so this is some millions of pieces. */
const MAX_LOG_BYTES = 20_000_000;
/** In version 1, this bit of an entry's code gave its seat, and the bits below it the action. */
const SEAT_BIT = 8;

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sumOf(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function scanned(bytes: Uint8Array, isValued?: HasValue) {
  try {
    return scan(bytes, isValued);
  } catch {
    throw new FormatError({ code: 'cutShort' });
  }
}

/** The order of two seats' actions within a tick never mattered, so nothing is lost. */
function splitSharedLog(shared: Uint8Array, seats: number): Uint8Array[] {
  if (scanned(shared, hasNoValue).highestCode < SEAT_BIT)
    return [shared, new Uint8Array()].slice(0, seats);
  const logs = [0, 1].map(() => ({ bytes: [] as number[], lastTick: 0 }));
  for (const { tick, code } of unpack(shared, LOG_START, hasNoValue)) {
    const log = logs[code & SEAT_BIT ? 1 : 0];
    pack(log.bytes, tick - log.lastTick, code % SEAT_BIT);
    log.lastTick = tick;
  }
  return logs.slice(0, seats).map(({ bytes }) => Uint8Array.from(bytes));
}

function parseLog(bytes: Uint8Array, ticks: number): Log {
  const { lastTick, highestCode } = scanned(bytes);
  if (highestCode >= ENTRY_KINDS.length) throw unsupported(`move ${highestCode}`);
  if (lastTick > ticks) throw damaged('log');
  return new Log(bytes, lastTick);
}

/** The logs of seats that have played so many ticks each, as a format of `version` stores them. */
export function parseLogs(stored: Uint8Array[], ticks: number[], version?: number): Log[] {
  for (const { length } of stored) checkLimit('actions', length, MAX_LOG_BYTES);
  const logs = version === 1 ? splitSharedLog(stored[0], ticks.length) : stored;
  if (logs.length !== ticks.length) throw damaged('logs');
  return logs.map((bytes, seat) => parseLog(bytes, ticks[seat]));
}
