import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import type { Page } from '../study.ts';
import { makeBoardText } from './board-text.ts';
import { linkOfLine } from './chains-link.ts';
import { makeFumen } from './fumen/write.ts';
import { makeIshikawa, makePuyop } from './simulators.ts';

interface Export {
  name: 'text' | 'fumen' | 'puyop' | 'ishikawa';
  games: readonly GameName[];
  /** `line` is pages that follow one another, and `at` the one on show. It may throw a FormatError. */
  make(game: GameName, line: readonly Page[], at: number): string;
}

export const EXPORTS: Export[] = [
  { name: 'text', games: GAME_NAMES, make: (game, line, at) => makeBoardText(game, line[at]) },
  { name: 'fumen', games: ['lines'], make: (_, line) => makeFumen(line) },
  { name: 'puyop', games: ['chains'], make: (_, line, at) => makePuyop(linkOfLine(line, at)) },
  {
    name: 'ishikawa',
    games: ['chains'],
    make: (_, line, at) => makeIshikawa(linkOfLine(line, at)),
  },
];
