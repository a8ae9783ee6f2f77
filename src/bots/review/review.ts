import { Log } from '../../engine/history/log.ts';
import type { Replay } from '../../engine/history/replay.ts';
import type { Budget } from '../bot.ts';
import { HINT_BUDGETS } from '../levels.ts';
import { judge, type Mistake } from './judge.ts';
import { lastMoves, type Move, type Reviewed } from './moves.ts';
import { CRITICS, GAUGES, type Gauge } from './reasons.ts';
import { FEWEST_NAMED, separate, worstOf } from './worst.ts';

/** Of a longer game, only the end is reviewed. */
const MOST_MOVES = 500;
const SCAN: Budget = { fields: 2000, depth: 3 };
/** How many of the moves that the scan likes least are searched fully. */
const SUSPECTS = 30;

export interface Review {
  /** The numbers of the first and last moves reviewed; both 0 if there were none. */
  first: number;
  last: number;
  /** How the field stood as each of those pieces appeared. */
  charts: { gauge: Gauge; values: number[] }[];
  mistakes: Mistake[];
}

/** The logs come as bytes, since a `Log` cannot be sent to a worker. Progress runs from 0 to 1. */
export function review(
  replay: Omit<Replay, 'logs'> & { logs: Uint8Array[] },
  reviewed: Reviewed,
  onProgress?: (fraction: number) => void,
): Review {
  const { game } = replay.setup.seats[reviewed.seat];
  const logs = replay.logs.map((bytes) => new Log(bytes));
  const moves = lastMoves({ ...replay, logs }, reviewed, MOST_MOVES);
  const first = moves.at(0)?.number ?? 0;
  const judgeAll = (some: Move[], budget: Budget, halvesDone: number) =>
    some.flatMap((move, index) => {
      const mistake = judge(move, budget);
      onProgress?.((halvesDone + (index + 1) / some.length) / 2);
      return mistake ?? [];
    });

  // Neighbours all stay in, as only the full search can tell which of them was the real mistake.
  const suspects = separate(judgeAll(moves, SCAN, 0), SUSPECTS, Object.is).map(
    ({ number }) => moves[number - first],
  );
  const judged = judgeAll(suspects, HINT_BUDGETS[game], 1);
  // A fault that can be named teaches more than the bot's bare preference.
  const named = worstOf(judged.filter(({ reason }) => reason !== 'poorFit'));
  return {
    first,
    last: moves.at(-1)?.number ?? 0,
    charts: CRITICS[game].gauges.map((gauge) => ({
      gauge,
      values: moves.map(({ situation }) => GAUGES[gauge](situation.field)),
    })),
    mistakes: named.length >= FEWEST_NAMED ? named : worstOf(judged),
  };
}
