import * as v from 'valibot';
import { Log } from '../../engine/history/log.ts';
import type { Replay } from '../../engine/history/replay.ts';
import { checkLimit, FormatError } from '../problem.ts';
import { damaged, storedFormat } from './schema.ts';
import { SetupSchema } from './setup.ts';
import { RulesSchema, TicksSchema } from './snapshot.ts';

/** An action is nearly always one byte, so this is some millions of pieces. */
const MAX_LOG_BYTES = 20_000_000;

/** The log of a game that has lasted `ticks`. */
export function parseLog(bytes: Uint8Array, ticks: number): Log {
  checkLimit('actions', bytes.length, MAX_LOG_BYTES);
  let log: Log;
  try {
    log = new Log(bytes);
  } catch {
    throw new FormatError({ code: 'cutShort' });
  }
  if (log.end.tick > ticks) throw damaged('log');
  return log;
}

const REPLAY = storedFormat(
  v.object({
    rules: RulesSchema,
    setup: SetupSchema,
    ticks: TicksSchema,
    log: v.instance(Uint8Array),
  }),
  [],
);

export const makeStoredReplay = (replay: Replay) =>
  REPLAY.make({ ...replay, log: replay.log.bytes() });

export function parseStoredReplay(stored: unknown): Replay {
  const replay = REPLAY.parse(stored);
  return { ...replay, log: parseLog(replay.log, replay.ticks) };
}
