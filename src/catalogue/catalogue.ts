import type { GameName } from '../engine/setup.ts';
import { CHAINS_MODES } from './chains-modes.ts';
import { LINES_MODES } from './lines-modes.ts';
import type { Mode } from './mode.ts';

export const MODES: Record<GameName, Readonly<Record<string, Mode>>> = {
  lines: LINES_MODES,
  chains: CHAINS_MODES,
};

/** Modes that every game has, and that the code asks for by name. */
export const PRACTICE_MODE = 'zen';
export const PUZZLE_MODE = 'puzzle';
export const LAB_MODE = 'lab';
export const MATCH_MODE = 'versus';

export interface ModeName {
  game: GameName;
  mode: string;
}

export const modeOf = ({ game, mode }: ModeName): Mode => MODES[game][mode];

export const hasMode = (game: GameName, mode: string): boolean => Object.hasOwn(MODES[game], mode);

export const listedModes = (game: GameName): string[] =>
  Object.keys(MODES[game]).filter((mode) => !modeOf({ game, mode }).isUnlisted);

export const isRace = (name: ModeName): boolean => modeOf(name).ranking === 'time';
