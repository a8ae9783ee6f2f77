import { hasValue, pack, unpack, type HasValue } from '../../engine/history/packed-log.ts';
import { sumOf } from '../../engine/table.ts';
import { checkLimit, damaged } from '../problem.ts';

/*
 * A log deflates better with its codes and its waits apart, and with auto-repeat as runs: entries
 * in a row with the same code and wait. A run is one byte of `actions`: 4 bits of repeats above the
 * 4 of the code. Its wait is the sum of `waits` up to a byte below 255, and if its code has a
 * value, that is the next byte there.
 */

const ONE_REPEAT = 16;
const FULL = 255;
const MAX_ACTIONS = 1_000_000;

export function makeLinkLog(log: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const actions: number[] = [];
  const waits: number[] = [];
  let last = { tick: 0, wait: -1, code: 0, value: 0 };
  for (const { tick, code, value } of unpack(log)) {
    const wait = tick - last.tick;
    const run = actions.length - 1;
    const isSame = wait === last.wait && code === last.code && value === last.value;
    if (isSame && actions[run] + ONE_REPEAT <= FULL) {
      actions[run] += ONE_REPEAT;
    } else {
      actions.push(code);
      for (let rest = wait; rest >= 0; rest -= FULL) waits.push(Math.min(rest, FULL));
      if (hasValue(code)) waits.push(value);
    }
    last = { tick, wait, code, value };
  }
  return [Uint8Array.from(actions), Uint8Array.from(waits)];
}

/** `parts` are the actions and then the waits of each seat. */
export function parseLinkLogs(parts: Uint8Array[], isValued: HasValue): Uint8Array[] {
  const actions = parts.filter((_, at) => at % 2 === 0);
  const counts = actions.map((runs) => runs.reduce((sum, run) => sum + (run >> 4) + 1, 0));
  checkLimit('actions', Math.max(...counts), MAX_ACTIONS);
  // However many seats there are, a link holds no more than two full logs.
  checkLimit('actions', sumOf(counts), 2 * MAX_ACTIONS);
  return actions.map((runs, seat) => parseLinkLog(runs, parts[2 * seat + 1], isValued));
}

function parseLinkLog(actions: Uint8Array, waits: Uint8Array, isValued: HasValue): Uint8Array {
  const log: number[] = [];
  let at = 0;
  for (const run of actions) {
    let wait = 0;
    do wait += waits[at];
    while (waits[at++] === FULL);
    const code = run % ONE_REPEAT;
    const value = isValued(code) ? waits[at++] : undefined;
    if (at > waits.length) break;
    for (let repeats = run >> 4; repeats >= 0; repeats--) pack(log, wait, code, value);
  }
  if (at !== waits.length) throw damaged('log');
  return Uint8Array.from(log);
}
