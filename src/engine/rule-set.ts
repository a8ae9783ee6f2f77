import { CHAINS_PRESETS } from './chains/presets.ts';
import type { ChainsRules } from './chains/rules.ts';
import { LINES_PRESETS } from './lines/presets.ts';
import type { LinesRules } from './lines/rules.ts';
import type { GameName, SeatSetup, Setup } from './setup.ts';
import { TICK_MS } from './time.ts';

export type RuleSet = LinesRules | ChainsRules;

export const PRESETS: Record<GameName, Readonly<Record<string, RuleSet>>> = {
  lines: LINES_PRESETS,
  chains: CHAINS_PRESETS,
};

/** Every action and tick asks for the rules, and a setup never changes. */
const merged = new WeakMap<SeatSetup, RuleSet>();

export function rulesOf(seat: SeatSetup): RuleSet {
  let rules = merged.get(seat);
  if (!rules) {
    rules = { ...PRESETS[seat.game][seat.preset], ...seat.overrides } as RuleSet;
    merged.set(seat, rules);
  }
  return rules;
}

/** How long a tick of this game lasts. All its seats keep the first one's time. */
export function tickMsOf({ seats }: Setup): number {
  const rules = rulesOf(seats[0]);
  return rules.game === 'lines' ? 10_000_000 / rules.tickRate : TICK_MS;
}
