import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import type { Study } from '../study.ts';
import { makeBoardText } from './board-text.ts';
import { makeFumen } from './fumen/write.ts';
import { makeIshikawa, makePuyop } from './simulators.ts';

interface Export {
  name: 'text' | 'fumen' | 'puyop' | 'ishikawa';
  games: readonly GameName[];
  /** Throws a FormatError if the format cannot hold the study. */
  make(study: Study, pageIndex: number): string;
}

export const EXPORTS: Export[] = [
  {
    name: 'text',
    games: GAME_NAMES,
    make: ({ game, pages }, at) => makeBoardText(game, pages[at]),
  },
  { name: 'fumen', games: ['lines'], make: makeFumen },
  { name: 'puyop', games: ['chains'], make: ({ pages }, at) => makePuyop(pages[at]) },
  {
    name: 'ishikawa',
    games: ['chains'],
    make: ({ pages, goal }, at) => makeIshikawa(pages[at], goal),
  },
];
