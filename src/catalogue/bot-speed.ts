// Speeds are in pieces a second. In Chains they leave out the time in which blobs pop or nuisance falls.
import type { Range } from '../engine/range.ts';
import type { GameName } from '../engine/setup.ts';
import type { Rival } from './variant.ts';

/** What can be asked for. */
export const SPEEDS: Range = { min: 0.2, max: 4 };

/** What a bot can keep to. A pair lands by itself within seconds, and then takes a while to settle. */
const POSSIBLE_SPEEDS: Record<GameName, Range> = { lines: SPEEDS, chains: { min: 0.3, max: 2.5 } };

/** By level: what the usual paces of `runtime/bot-pace.ts` come to. */
const USUAL_SPEEDS: Record<GameName, number[]> = {
  lines: [0.15, 0.37, 0.78, 1.27, 2.05, 2.5],
  chains: [0.26, 0.43, 0.8, 1.2, 1.75, 2.45],
};

export const speedOf = ({ game, level, pps }: Rival): number =>
  pps ?? USUAL_SPEEDS[game][level - 1];

/** The nearest speed that a bot can keep to, in whole hundredths. */
export function possibleSpeed(game: GameName, pps: number): number {
  const { min, max } = POSSIBLE_SPEEDS[game];
  return Math.min(max, Math.max(min, Math.round(100 * pps) / 100));
}
