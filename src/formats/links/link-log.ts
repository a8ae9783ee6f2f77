import { pack, unpack } from '../../engine/history/packed-log.ts';
import { checkLimit, damaged } from '../problem.ts';

/*
 * A log deflates better with its codes and its waits apart, and with auto-repeat as runs: entries
 * in a row with the same code and wait. A run is one byte of `actions`: 4 bits of repeats above the
 * 4 of the code. Its wait is the sum of `waits` up to a byte below 255.
 */

const ONE_REPEAT = 16;
const FULL = 255;
const MAX_ACTIONS = 1_000_000;

export function makeLinkLog(log: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const actions: number[] = [];
  const waits: number[] = [];
  let last = { tick: 0, wait: -1, code: 0 };
  for (const { tick, code } of unpack(log)) {
    const wait = tick - last.tick;
    const run = actions.length - 1;
    if (wait === last.wait && code === last.code && actions[run] + ONE_REPEAT <= FULL) {
      actions[run] += ONE_REPEAT;
    } else {
      actions.push(code);
      for (let rest = wait; rest >= 0; rest -= FULL) waits.push(Math.min(rest, FULL));
    }
    last = { tick, wait, code };
  }
  return [Uint8Array.from(actions), Uint8Array.from(waits)];
}

export function parseLinkLog(actions: Uint8Array, waits: Uint8Array): Uint8Array {
  const count = actions.reduce((sum, run) => sum + (run >> 4) + 1, 0);
  checkLimit('actions', count, MAX_ACTIONS);
  const log: number[] = [];
  let at = 0;
  for (const run of actions) {
    let wait = 0;
    do wait += waits[at];
    while (waits[at++] === FULL);
    if (at > waits.length) break;
    for (let repeats = run >> 4; repeats >= 0; repeats--) pack(log, wait, run % ONE_REPEAT);
  }
  if (at !== waits.length) throw damaged('log');
  return Uint8Array.from(log);
}
