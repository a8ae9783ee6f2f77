import type { GameName } from '../engine/setup.ts';
import type { Route } from './bot.ts';
import { routeChains } from './chains/route.ts';
import { routeLines } from './lines/route.ts';

export const ROUTES: Record<GameName, Route> = { lines: routeLines, chains: routeChains };
