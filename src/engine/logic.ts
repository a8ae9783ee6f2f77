import { chains } from './chains/chains.ts';
import { lines } from './lines/lines.ts';
import type { Mode } from './mode.ts';
import type { Rules } from './well.ts';
import type { GameName, Setup } from './setup.ts';

export const GAMES: Record<GameName, Rules> = { lines, chains };

export const modeOf = ({ game, mode }: Pick<Setup, 'game' | 'mode'>): Mode =>
  GAMES[game].modes[mode];

export const hasMode = (game: GameName, mode: string): boolean =>
  Object.hasOwn(GAMES[game].modes, mode);

export const listedModes = (game: GameName): string[] =>
  Object.keys(GAMES[game].modes).filter((mode) => !modeOf({ game, mode }).unlisted);
