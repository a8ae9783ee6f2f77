import type { GameName } from '../engine/setup.ts';
import type { Route } from './bot.ts';
import { routeChains } from './chains/path.ts';
import { routeLines } from './lines/path.ts';

export const ROUTES: Record<GameName, Route> = { lines: routeLines, chains: routeChains };
