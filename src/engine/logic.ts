import { chains } from './chains/chains.ts';
import { lines } from './lines/lines.ts';
import type { Mode } from './mode.ts';
import type { GameLogic } from './well.ts';
import type { GameName, Setup } from './setup.ts';

export const LOGIC: Record<GameName, GameLogic> = { lines, chains };

export const modeOf = ({ game, mode }: Pick<Setup, 'game' | 'mode'>): Mode =>
  LOGIC[game].modes[mode];

export const hasMode = (game: GameName, mode: string): boolean =>
  Object.hasOwn(LOGIC[game].modes, mode);

export const listedModes = (game: GameName): string[] =>
  Object.keys(LOGIC[game].modes).filter((mode) => !modeOf({ game, mode }).unlisted);
