import { ACTIONS } from '../../engine/action.ts';
import { Log } from '../../engine/history/log.ts';
import { checkLimit } from '../problem.ts';
import { damaged } from '../stored/schema.ts';

/*
 * A log deflates better with its actions and its waits apart, and with auto-repeat as runs: entries
 * in a row with the same seat, action and wait. A run is one byte of `actions`: from the top, 4 bits
 * of repeats, 1 of seat and 3 of action. Its wait is the sum of `waits` up to a byte below 255.
 */

const ONE_REPEAT = 16;
const FULL = 255;
const MAX_ACTIONS = 1_000_000;

export function makeLinkLog(log: Log): Uint8Array<ArrayBuffer>[] {
  const actions: number[] = [];
  const waits: number[] = [];
  let last = { tick: 0, wait: -1, code: 0 };
  for (const { tick, seat, action } of log.entries()) {
    const wait = tick - last.tick;
    const code = (seat << 3) | ACTIONS.indexOf(action);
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

export function parseLinkLog(actions: Uint8Array, waits: Uint8Array): Log {
  checkLimit(
    'actions',
    actions.reduce((count, run) => count + (run >> 4) + 1, 0),
    MAX_ACTIONS,
  );
  const log = new Log();
  let tick = 0;
  let at = 0;
  for (const run of actions) {
    let wait = 0;
    do wait += waits[at];
    while (waits[at++] === FULL);
    for (let repeats = run >> 4; repeats >= 0; repeats--) {
      log.append({ tick: (tick += wait), seat: (run >> 3) & 1, action: ACTIONS[run & 7] });
    }
  }
  if (at !== waits.length) throw damaged('log');
  return log;
}
