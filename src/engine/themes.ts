import { MAX_SEED } from './random.ts';
import type { GameName } from './setup.ts';

/** What a rated puzzle is about. The order is part of each puzzle's seed. */
export const THEMES = {
  lines: ['spin', 'all-clear', 'dig', 'combo'],
  chains: ['fire', 'extend', 'trigger', 'counter'],
} as const;
export type ThemeOf<Game extends GameName> = (typeof THEMES)[Game][number];

/** A puzzle's level, from 0, says how many moves and links it has. */
export const PUZZLE_LEVELS = 6;

const THEME_COUNT = THEMES.lines.length;
const KINDS = THEME_COUNT * PUZZLE_LEVELS;

/** A seed's remainders give its theme and level, so that one number names a puzzle. */
export const themeOf = <Game extends GameName>(game: Game, seed: number): ThemeOf<Game> =>
  THEMES[game][seed % THEME_COUNT];

export const levelOf = (seed: number): number => Math.floor(seed / THEME_COUNT) % PUZZLE_LEVELS;

/** The `number`th seed of that theme and level. `theme` is an index, and wraps around. */
export const puzzleSeed = (number: number, theme: number, level: number): number =>
  (number % Math.floor(MAX_SEED / KINDS)) * KINDS + level * THEME_COUNT + (theme % THEME_COUNT);
