import { ticksOf } from '../engine/game.ts';
import { logUntil } from '../engine/history/log-slice.ts';
import type { Log } from '../engine/history/log.ts';
import { variantOf, winnerByStop } from '../formats/online/terms.ts';
import { recordOf, type StoredRecord } from '../formats/stored/record.ts';
import type { SavedMatch } from '../formats/stored/room.ts';

/**
 * The record and the logs that a match leaves with the player in `seat`. If it was stopped, the replay
 * ends at the last tick that both seats had played. `room` is the name under which the room is stored.
 */
export function resultOfMatch(
  room: string,
  { start, stop, game, logs, presses, faults }: SavedMatch,
  seat: number,
  names: string[],
  order: number,
): { record: StoredRecord; logs: Log[] } {
  const id = `${room}-${start.number}`;
  const run = { id, challenge: null, presses, faults, splits: [], series: start.series };
  const save = { variant: variantOf(start.terms, seat, names), run, game, logs };
  const record = recordOf(save, order, Date.now());
  record.ticks = ticksOf(game);
  if (stop && winnerByStop(stop) === seat) {
    record.outcome = 'finished';
    delete record.wasGivenUp;
  }
  return { record, logs: logs.map((log) => logUntil(log, record.ticks)) };
}
