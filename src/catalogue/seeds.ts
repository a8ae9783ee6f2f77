import type { Range } from '../engine/range.ts';
import { SPECS } from '../engine/specs.ts';
import {
  spellTournamentSeed,
  TOURNAMENT_SEEDS,
  tournamentSeed,
} from '../engine/tournament-seed.ts';
import { modeOf, type ModeName } from './catalogue.ts';

/** The numbers that name a mode's sequences of pieces. */
export interface Seeds extends Range {
  /** The one among them that deals as any seed does. */
  within(seed: number): number;
  /** A seed as a player reads and types it. */
  spell(seed: number): string;
}

const TOURNAMENT: Seeds = {
  ...TOURNAMENT_SEEDS,
  within: tournamentSeed,
  spell: spellTournamentSeed,
};

export function seedsOf(name: ModeName): Seeds {
  if (modeOf(name).hasTournamentSeeds) return TOURNAMENT;
  const { sequences } = SPECS[name.game];
  const within = (seed: number) => seed % sequences;
  return { min: 0, max: sequences - 1, within, spell: (seed) => String(within(seed)) };
}
