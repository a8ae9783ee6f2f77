import type { GameName } from '../engine/setup.ts';
import type { FindPath } from './bot.ts';
import { findChainsPath } from './chains/path.ts';
import { findLinesPath } from './lines/path.ts';

export const FIND_PATH: Record<GameName, FindPath> = {
  lines: findLinesPath,
  chains: findChainsPath,
};
