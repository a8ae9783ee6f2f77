import type { ModeName } from '../../catalogue/catalogue.ts';
import { RULE_SETS } from '../../catalogue/shared-options.ts';
import type { GameName } from '../../engine/setup.ts';
import type { Words } from '../../words/translate.ts';

export interface Lesson {
  name: keyof Words['help']['lessons'];
  /**
   * Board text with slashes between rows: the move as a ghost, then what each clear leaves.
   * Empty columns on the right may be left out.
   */
  frames: string[];
}

interface Variant extends Lesson {
  name: keyof Words['help']['more'];
  tryIn: ModeName;
}

export const LESSONS: Record<GameName, Lesson[]> = {
  lines: [
    { name: 'row', frames: ['J.ttt...OO/JJJtIIIIOO', 'J.TTT...OO'] },
    {
      name: 'quad',
      frames: ['J...J..LL./JJJTJJJZLi/ZZTTTLZZLi/JZZLLLZOOi/JJJIIIIOOi', 'J...J..LL.'],
    },
    { name: 'spin', frames: ['L.SS....OO/LSStttZZOO/IIIItJJZZT', 'L.SS....OO'] },
  ],
  chains: [
    { name: 'pop', frames: ['Yr..../RrB.../RGGBYY', '..B.../YGGBYY'] },
    {
      name: 'chain',
      frames: ['YG./GR./GRb/GRr', 'Y../G../G../GGB', 'Y.B'],
    },
    { name: 'stairs', frames: ['.YBG../YBGR../YBGRr./YBGRr.'] },
  ],
};

/** Each game's other ways to play, with a mode to try each in. */
export const VARIANTS: Record<GameName, Variant[]> = {
  lines: [
    {
      name: 'league',
      frames: ['L.......OO/LJJJssZZOO/LLJssIIIIT', 'L.......OO'],
      tryIn: { game: 'lines', mode: 'zen', options: { rules: RULE_SETS.indexOf('league') } },
    },
    {
      name: 'combo',
      frames: ['X.oo/XXoo', 'X.OO'],
      tryIn: { game: 'lines', mode: 'combo' },
    },
    {
      name: 'retro',
      frames: ['JJJTJJJZLi/ZZTTTLZZLi/JZZLLLZOOi/JJJIIIIOOi'],
      tryIn: { game: 'lines', mode: 'retro' },
    },
    {
      name: 'arcade',
      frames: ['L...OO..../LJJJOO.ttt/LLJIIIIZtZ', 'L...OO..../LJJJOO.TTT'],
      tryIn: { game: 'lines', mode: 'arcade' },
    },
  ],
  chains: [
    {
      name: 'rush',
      frames: ['.YBG../.YBG../YBGRr./YBGRr.'],
      tryIn: { game: 'chains', mode: 'rush' },
    },
  ],
};
