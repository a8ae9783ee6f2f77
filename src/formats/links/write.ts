import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import type { Study } from '../study.ts';
import { makeBoardText } from './board-text.ts';
import { loadFumen } from './load-fumen.ts';
import { makeIshikawa, makePuyop } from './simulators.ts';

interface Export {
  name: 'text' | 'fumen' | 'puyop' | 'ishikawa';
  games: readonly GameName[];
  /** Rejects with a FormatError if the format cannot hold the study. */
  make(study: Study, pageIndex: number): Promise<string>;
}

/** Turns what `make` throws into a rejection. */
const promising =
  (make: (study: Study, pageIndex: number) => string): Export['make'] =>
  (study, pageIndex) =>
    new Promise((resolve) => resolve(make(study, pageIndex)));

export const EXPORTS: Export[] = [
  {
    name: 'text',
    games: GAME_NAMES,
    make: promising(({ game, pages }, index) => makeBoardText(game, pages[index])),
  },
  { name: 'fumen', games: ['lines'], make: async (study) => (await loadFumen()).makeFumen(study) },
  {
    name: 'puyop',
    games: ['chains'],
    make: promising(({ pages }, index) => makePuyop(pages[index])),
  },
  {
    name: 'ishikawa',
    games: ['chains'],
    make: promising(({ pages, goal }, index) => makeIshikawa(pages[index], goal)),
  },
];
