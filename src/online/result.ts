import { seenFrom, type Variant } from '../catalogue/variant.ts';
import { logUntil, type LogCopy } from '../engine/history/log-slice.ts';
import { playOutInSteps, type Replay } from '../engine/history/replay.ts';
import type { MatchHead, MatchState } from '../formats/online/news.ts';
import { recordOf, type StoredRecord } from '../formats/stored/record.ts';
import type { Totals } from '../runtime/statistics.ts';

/** A match that has its result, as one of its players has it. */
export interface Finished {
  head: MatchHead;
  state: MatchState;
  copies: LogCopy[];
  seat: number;
  totals: Totals;
}

/** The match with each seat's place, and why it stopped if it did. */
export function placedVariant({ variant }: MatchHead, state: MatchState): Variant {
  const entrants = variant.entrants?.map((entrant, seat) => {
    const [place, exit] = [state.result?.places?.[seat], state.seats[seat].exit];
    return { ...entrant, ...(place && { place }), ...(exit && { exit }) };
  });
  return { ...variant, entrants };
}

/**
 * What a match leaves in a player's records. `run` names it, and is the same each time that it is filed.
 * It yields to take a break.
 */
export function* recordOfMatch(
  { head, state, copies, seat, totals }: Finished,
  run: string,
  order: number,
): Generator<number, { record: StoredRecord; replay: Replay }> {
  const { ticks = 0, date = 0 } = state.result ?? {};
  const replay = { setup: head.setup, ticks, logs: copies.map(({ log }) => logUntil(log, ticks)) };
  const game = yield* playOutInSteps(replay);
  const variant = seenFrom(placedVariant(head, state), seat);
  const series = game.match && copies.length === 2 && !head.isStrict ? head.series : undefined;
  const save = {
    variant,
    game,
    logs: replay.logs,
    run: { ...totals, id: run, challenge: null, series },
  };
  const record = recordOf(save, order, date);
  // The referee's result counts, whether or not the match was played out.
  if (game.match) record.outcome = state.result?.places?.[seat] === 1 ? 'finished' : 'lost';
  if (state.seats[seat].exit !== 'left') delete record.wasGivenUp;
  return { record, replay };
}
