import type { Clear, Spin } from '../events.ts';
import { lookUp } from '../table.ts';
import { lookUpClear, type LinesRules } from './rules.ts';

export const isDifficult = (lines: number, spin: Spin): boolean =>
  lines === 4 || (lines > 0 && spin !== 'none');

export function pointsFor(clear: Clear, level: number, rules: LinesRules): number {
  const { lines, spin, backToBack, combo, allClear } = clear;
  const { scoring, firstLevel } = rules;
  const base = lookUpClear(scoring.clears, spin, lines);
  const forBackToBack = backToBack ? Math.floor((base * scoring.backToBackPercent) / 100) : 0;
  const allClears = backToBack ? scoring.backToBackAllClear : scoring.allClear;
  const forAllClear = allClear ? lookUp(allClears, lines) : 0;
  return (level - firstLevel + 1) * (base + forBackToBack + forAllClear + scoring.combo * combo);
}
