import { stackHeight, withBlocks, type Field } from '../../engine/field.ts';
import { LOGIC } from '../../engine/logic.ts';
import type { Gauge } from '../../engine/mark.ts';
import { rulesAt } from '../../engine/seat.ts';
import { sumOf } from '../../engine/table.ts';
import type { Budget } from '../bot.ts';
import type { Line } from '../hints/line.ts';
import { HINT_BUDGETS } from '../levels.ts';
import type { Move } from '../moves.ts';
import type { Review, Verdict } from './findings.ts';
import type { Transcript } from './transcript.ts';
import { judge, type Judgement, type Reviewed } from './judge.ts';
import { chainInReach } from './measures.ts';
import { finesseFault, pauseIn, usualTicks } from './slow-moves.ts';
import { praiseFor } from './praise.ts';
import { worstOf } from './worst.ts';

const SCAN: Budget = { fields: 2000, depth: 3 };
/** How many of the moves that the scan likes least are searched fully. */
const SUSPECTS = 36;
/** One move in so many can be marked as a mistake, and as many as good, within these bounds. */
const MOVES_A_MARK = 8;
const MARKS = { least: 3, most: 15 };

/** The pieces that fill four rows. */
const ALL_CLEAR_MOVES = 10;

// These are costs: see `Judgement`.
const MISTAKE = 1;
const BLUNDER = 4;
const SLOW_MOVE = 1;

interface Judged extends Omit<Judgement, 'line'> {
  line?: Line | null | false;
  move: Move;
  verdict: Verdict;
}

function fieldAfter({ game, placement }: Move, seat: number): Field {
  const rules = rulesAt(game, seat);
  return LOGIC[rules.game].cleared(withBlocks(game.players[seat].field, placement.blocks), rules);
}

function valueOf(move: Move, seat: number, gauge: Gauge): number {
  if (gauge === 'time') return move.ticks;
  return (gauge === 'chain' ? chainInReach : stackHeight)(fieldAfter(move, seat));
}

/** The faults that can be named. Topping out speaks for itself. */
const faultsAmong = (moves: Judged[]) =>
  moves.flatMap((judged) => {
    const { move, fault, cost } = judged;
    return fault && !move.isFatal
      ? { judged, number: move.number, fault, reason: fault.reason, cost }
      : [];
  });

/** The moves that lead to an all clear look odd to a bot that is not after one. */
function excuseAllClears(moves: Judged[], seat: number): void {
  moves.forEach(({ move }, at) => {
    if (move.game.players[seat].game !== 'lines' || stackHeight(fieldAfter(move, seat)) > 0) return;
    for (const judged of moves.slice(Math.max(0, at + 1 - ALL_CLEAR_MOVES), at + 1)) {
      Object.assign(judged, { cost: 0, fault: undefined });
    }
  });
}

function markMistakes(searched: Judged[], most: number): void {
  const real = faultsAmong(searched).filter(({ cost }) => cost >= MISTAKE);
  for (const { judged, fault, cost } of worstOf(real, most)) {
    judged.verdict.mark = { grade: cost >= BLUNDER ? 'blunder' : 'mistake', ...fault };
    judged.verdict.line = judged.line || undefined;
  }
}

function markSlowMoves(moves: Judged[], seat: number): void {
  const usual = usualTicks(moves.map(({ move }) => move));
  for (const judged of moves.filter(({ move }) => !move.isFatal)) {
    const mark = pauseIn(judged.move, usual) ?? finesseFault(judged.move, seat);
    if (!mark) continue;
    judged.cost += SLOW_MOVE;
    judged.verdict.mark ??= mark;
  }
}

function markGoodMoves(moves: Judged[], most: number, seat: number): void {
  const praised = moves.flatMap(({ move, verdict, cost }) => {
    const praise = cost < MISTAKE && !verdict.mark && !move.isFatal && praiseFor(move, seat);
    return praise ? { verdict, ...praise } : [];
  });
  praised.sort((a, b) => b.merit - a.merit);
  for (const { verdict, mark } of praised.slice(0, most)) verdict.mark = mark;
}

/** Progress runs from 0 to 1. */
export function review(
  transcript: Transcript,
  isRace: boolean,
  onProgress?: (fraction: number) => void,
): Review {
  const { seat, setup } = transcript;
  const reviewed = { seat, isRace };
  const { seats, end } = setup;
  const { game } = seats[seat];
  const isSprint = isRace && end.kind === 'lines';
  const gauge = isSprint ? 'time' : game === 'chains' ? 'chain' : 'height';
  const moves = transcript.moves.map((move): Judged => ({
    move,
    cost: 0,
    verdict: { number: move.number, value: valueOf(move, seat, gauge) },
  }));
  const judgeAll = (some: Judged[], budget: Budget, halvesDone: number) =>
    some.forEach((judged, index) => {
      const { cost, fault, line } = judge(judged.move, reviewed, budget);
      Object.assign(judged, { cost, fault, line: budget !== SCAN && cost >= MISTAKE && line?.() });
      onProgress?.((halvesDone + (index + 1) / some.length) / 2);
    });

  judgeAll(moves, SCAN, 0);
  excuseAllClears(moves, seat);
  // Neighbours all stay in, as only the full search can tell which of them was the real mistake.
  const suspects = worstOf(faultsAmong(moves), SUSPECTS, Object.is).map(({ judged }) => judged);
  judgeAll(suspects, HINT_BUDGETS[game], 1);

  const most = Math.min(Math.max(Math.floor(moves.length / MOVES_A_MARK), MARKS.least), MARKS.most);
  markMistakes(suspects, isSprint ? MARKS.least : most);
  if (isSprint) markSlowMoves(moves, seat);
  else markGoodMoves(moves, most, seat);
  const accuracies = moves.map(({ cost }) => 100 * 2 ** -cost);
  return {
    gauge,
    accuracy: Math.round(sumOf(accuracies) / Math.max(1, moves.length)),
    verdicts: moves.map(({ verdict }) => verdict),
    moments: moves
      .filter(({ verdict }) => verdict.line)
      .slice(-3)
      .map(({ move }) => ({ number: move.number })),
    drill: 'mistakes',
  };
}
