import type { Clear, Spin } from '../events.ts';
import { takeIncoming, type MatchContext } from '../match/garbage.ts';

const ROWS: Record<Spin, readonly number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const COMBO_ROWS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const ALL_CLEAR_ROWS = 10;

const GAUGE: Record<Spin, readonly number[]> = { ...ROWS, full: [0, 2, 3, 4] };
const COMBO_GAUGE = [0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3];
const ALL_CLEAR_GAUGE = 6;
const GAUGE_NUISANCE = [0, 4, 5, 6, 8, 10, 13, 16, 20, 24, 28, 33, 38, 43, 49, 55, 61, 68];

function worthOf(
  { lines, spin, backToBack, combo }: Clear,
  base: typeof ROWS,
  byCombo: readonly number[],
) {
  return base[spin][lines] + (backToBack ? 1 : 0) + byCombo[Math.min(combo, byCombo.length - 1)];
}

/** The rows that a clear sends. */
export const attackOf = (clear: Clear): number =>
  clear.allClear ? ALL_CLEAR_ROWS : worthOf(clear, ROWS, COMBO_ROWS);

const gaugeOf = (clear: Clear): number =>
  clear.allClear ? ALL_CLEAR_GAUGE : worthOf(clear, GAUGE, COMBO_GAUGE);

export const nuisanceFor = (gauge: number): number =>
  GAUGE_NUISANCE.at(gauge) ?? (gauge * gauge - 21 * gauge + 204) / 2;

/** Cancels what waits, and sends the rest: as rows, or into the gauge against Chains. */
export function attackWith(clear: Clear, { side, rival }: MatchContext): void {
  const rows = attackOf(clear);
  const cancelled = takeIncoming(side, rows);
  if (rival === 'lines') side.outgoing += rows - cancelled;
  else side.charge += cancelled > 0 ? Math.min(gaugeOf(clear), rows - cancelled) : gaugeOf(clear);
}

export function releaseGauge({ side }: MatchContext): void {
  side.outgoing += nuisanceFor(side.charge);
  side.charge = 0;
}
