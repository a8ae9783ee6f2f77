import { chains } from './chains/chains.ts';
import { lines } from './lines/lines.ts';
import type { GameName } from './setup.ts';
import type { GameLogic } from './well.ts';

export const LOGIC: Record<GameName, GameLogic> = { lines, chains };
