import type { Range } from './range.ts';

/**
 * The seeds of the `tournament` randomiser, which are six hex digits. The first four start its
 * register, which would stay at nothing from 0000 or 0001.
 */
export const TOURNAMENT_SEEDS: Range = { min: 0x000200, max: 0xffffff };

/** What the console's register holds when it is switched on. */
const POWER_ON = 0x898800;

/** The tournament seed that any seed stands for. One that is in range stands for itself. */
export function tournamentSeed(seed: number): number {
  const digits = seed & TOURNAMENT_SEEDS.max;
  return digits < TOURNAMENT_SEEDS.min ? digits + POWER_ON : digits;
}

export const spellTournamentSeed = (seed: number): string =>
  tournamentSeed(seed).toString(16).toUpperCase().padStart(6, '0');
