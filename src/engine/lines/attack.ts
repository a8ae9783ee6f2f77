import type { Clear } from '../events.ts';
import { takeIncoming, type MatchContext } from '../match/garbage.ts';
import { lookUp } from '../table.ts';
import { lookUpClear, type AttackTable, type LinesRules } from './rules.ts';

/** The rate of exchange between the two games, whatever their rule sets. */
const GAUGE_NUISANCE = [0, 4, 5, 6, 8, 10, 13, 16, 20, 24, 28, 33, 38, 43, 49, 55, 61, 68];

export const nuisanceFor = (gauge: number): number =>
  GAUGE_NUISANCE.at(gauge) ?? (gauge * gauge - 21 * gauge + 204) / 2;

export function attackOf(clear: Clear, table: AttackTable): number {
  const { lines, spin, backToBack, combo, allClear } = clear;
  if (allClear) return table.allClear;
  const forBackToBack = backToBack ? table.backToBack : 0;
  return lookUpClear(table.clears, spin, lines) + forBackToBack + lookUp(table.combo, combo);
}

/** Cancels what waits, and sends the rest: as rows, or into the gauge against Chains. */
export function attackWith(clear: Clear, match: MatchContext, rules: LinesRules): void {
  const { garbage, rival } = match;
  const rows = attackOf(clear, rules.attack);
  const cancelled = takeIncoming(garbage, rows);
  if (rival === 'lines') {
    garbage.outgoing += rows - cancelled;
  } else {
    const gauge = attackOf(clear, rules.gauge);
    garbage.charge += cancelled > 0 ? Math.min(gauge, rows - cancelled) : gauge;
  }
}

export function releaseGauge({ garbage }: MatchContext): void {
  garbage.outgoing += nuisanceFor(garbage.charge);
  garbage.charge = 0;
}
