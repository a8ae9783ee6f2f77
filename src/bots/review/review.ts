import { stackHeight } from '../../engine/field.ts';
import type { Gauge } from '../../engine/mark.ts';
import type { GameName, Setup } from '../../engine/setup.ts';
import { sumOf } from '../../engine/table.ts';
import type { Budget } from '../bot.ts';
import type { Line } from '../hints/line.ts';
import { isAgainstRival } from './against-rival.ts';
import { chanceOf } from './chance.ts';
import type { Review, Verdict } from './findings.ts';
import { hindsightOf, type Hindsight } from './hindsight.ts';
import { judge, REVIEW_BUDGETS, type Judgement, type Reviewed } from './judge.ts';
import { chainInReach } from './measures.ts';
import { praiseFor } from './praise.ts';
import { sequelOf, type Sequel } from './sequel.ts';
import { finesseFault, pauseIn, usualTicks } from './slow-moves.ts';
import { summaryOf } from './summary.ts';
import type { Transcript } from './transcript.ts';
import { fieldAfter, roundsOf, type Turn } from './turns.ts';
import { worstOf } from './worst.ts';

/** Narrow but deep, so that it knows what a far-sighted move is for. */
const SCANS: Record<GameName, Budget> = {
  lines: { fields: 3000, depth: 6 },
  chains: { fields: 3000, depth: 12 },
};
/** How many of the moves that the scan likes least are searched fully. */
const SUSPECTS: Record<GameName, number> = { lines: 100, chains: 36 };
/** One move in so many can be marked as a mistake, and as many as good, within these bounds. */
const MOVES_A_MARK = 8;
const MARKS = { least: 3, most: 15 };

// These are costs: see `Judgement`.
const MISTAKE = 1;
const BLUNDER = 4;
const SLOW_MOVE = 1;
/** The most that a move costs if it was part of a set-up that paid. */
const IN_SET_UP = 0.1;

interface Judged extends Omit<Judgement, 'line'> {
  line?: Line;
  turn: Turn;
  verdict: Verdict;
  sequel?: Sequel;
  /** Finding out takes time. */
  partOf: () => ReturnType<Hindsight>;
  /** Of a good move. */
  merit?: number;
}

function gaugeOf({ seats, end }: Setup, { seat, isRace }: Reviewed): Gauge {
  if (end.kind === 'rounds') return 'chance';
  if (isRace && end.kind === 'lines') return 'time';
  return seats[seat].game === 'chains' ? 'chain' : 'height';
}

const GAUGE_VALUES: Record<Gauge, (turn: Turn, seat: number) => number> = {
  chance: ({ after }, seat) => Math.round(100 * chanceOf(after, seat)),
  time: ({ ticks }) => ticks,
  chain: (turn, seat) => chainInReach(fieldAfter(turn, seat)),
  height: (turn, seat) => stackHeight(fieldAfter(turn, seat)),
};

function toBeJudged(turns: Turn[], seat: number, gauge: Gauge): Judged[] {
  const hindsight = hindsightOf(turns, seat);
  return turns.map((turn, at) => ({
    turn,
    cost: 0,
    verdict: { number: turn.number, value: GAUGE_VALUES[gauge](turn, seat) },
    sequel: turn.game.match && sequelOf(turns.slice(at), seat),
    partOf: () => hindsight(at),
  }));
}

/** A fine set-up is no excuse for what it lets the rival do. */
function judgementOf(judged: Judged, reviewed: Reviewed, budget: Budget): Judgement {
  const judgement = judge(judged.turn, reviewed, budget, judged.sequel);
  const { cost, fault } = judgement;
  const partOf = cost > 0 && !(fault && isAgainstRival(fault.reason)) && judged.partOf();
  if (!partOf) return judgement;
  return { cost: partOf === 'whole' ? 0 : IN_SET_UP * Math.min(cost, MISTAKE) };
}

/** The faults that can be named. Topping out speaks for itself, unless there was a way out. */
const faultsAmong = (moves: Judged[]) =>
  moves.flatMap((judged) => {
    const { turn, fault, cost } = judged;
    return fault && (!turn.isFatal || isAgainstRival(fault.reason))
      ? { judged, number: turn.number, fault, reason: fault.reason, cost }
      : [];
  });

function markMistakes(searched: Judged[], most: number): void {
  const real = faultsAmong(searched).filter(({ cost }) => cost >= MISTAKE);
  for (const { judged, fault, cost } of worstOf(real, most)) {
    judged.verdict.mark = { grade: cost >= BLUNDER ? 'blunder' : 'mistake', ...fault };
    judged.verdict.line = judged.line;
  }
}

function markSlowMoves(moves: Judged[], seat: number): void {
  const usual = usualTicks(moves.map(({ turn }) => turn));
  for (const judged of moves.filter(({ turn }) => !turn.isFatal)) {
    const mark = pauseIn(judged.turn, usual) ?? finesseFault(judged.turn, seat);
    if (!mark) continue;
    judged.cost += SLOW_MOVE;
    judged.verdict.mark ??= mark;
  }
}

function markGoodMoves(moves: Judged[], most: number, seat: number): void {
  const praised = moves.flatMap((judged) => {
    const { turn, verdict, cost } = judged;
    const praise = cost < MISTAKE && !verdict.mark && !turn.isFatal && praiseFor(turn, seat);
    return praise ? { judged, ...praise } : [];
  });
  praised.sort((a, b) => b.merit - a.merit);
  for (const { judged, mark, merit } of praised.slice(0, most)) {
    judged.verdict.mark = mark;
    judged.merit = merit;
  }
}

/** Progress runs from 0 to 1. */
export function review(
  transcript: Transcript,
  isRace: boolean,
  onProgress?: (fraction: number) => void,
): Review {
  const { seat, setup } = transcript;
  const reviewed = { seat, isRace };
  const { game } = setup.seats[seat];
  const gauge = gaugeOf(setup, reviewed);
  const rounds = roundsOf(transcript).map((turns) => toBeJudged(turns, seat, gauge));
  const moves = rounds.flat();
  const judgeAll = (some: Judged[], budget: Budget, halvesDone: number) =>
    some.forEach((judged, index) => {
      const { cost, fault, line } = judgementOf(judged, reviewed, budget);
      const needsLine = budget === REVIEW_BUDGETS[game] && cost >= MISTAKE;
      Object.assign(judged, { cost, fault, line: (needsLine && line?.()) || undefined });
      onProgress?.((halvesDone + (index + 1) / some.length) / 2);
    });

  judgeAll(moves, SCANS[game], 0);
  // Neighbours all stay in, as only the full search can tell which of them was the real mistake.
  const suspects = moves
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => Number(!a.fault) - Number(!b.fault) || b.cost - a.cost)
    .slice(0, SUSPECTS[game]);
  judgeAll(suspects, REVIEW_BUDGETS[game], 1);

  const most = Math.min(Math.max(Math.floor(moves.length / MOVES_A_MARK), MARKS.least), MARKS.most);
  markMistakes(suspects, gauge === 'time' ? MARKS.least : most);
  if (gauge === 'time') markSlowMoves(moves, seat);
  else markGoodMoves(moves, most, seat);
  const accuracies = moves.map(({ cost }) => 100 * 4 ** -cost);
  const weighed = rounds.map((round) =>
    round.map(({ turn, verdict, cost, merit }) => ({ turn, verdict, weight: merit ?? cost })),
  );
  return {
    gauge,
    accuracy: Math.round(sumOf(accuracies) / Math.max(1, moves.length)),
    verdicts: moves.map(({ verdict }) => verdict),
    ...summaryOf(weighed, seat),
  };
}
