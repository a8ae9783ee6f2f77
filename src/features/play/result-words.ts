import type { Counts } from '../../engine/well.ts';
import { translated } from '../../ui/language.ts';

export const resultWords = translated(
  {
    newBest: 'New best',
    notSaved: 'Not saved yet',
    beaten: (target: string) => `Challenge beaten: ${target}`,
    notBeaten: (target: string) => `Still to beat: ${target}`,
    overTime: (what: string) => `${what} over time`,
    split: (number: number) => `Split ${number}`,
    pieces: 'Pieces',
    pace: 'Pieces/s',
    keys: 'Keys/piece',
    faults: 'Finesse faults',
    counts: {
      lines: 'Lines',
      quads: 'Quads',
      spins: 'Spins',
      combo: 'Best combo',
      popped: 'Popped',
      allClears: 'All clears',
    } satisfies Record<Exclude<keyof Counts, 'chain'>, string>,
    dare: (title: string, result: string) =>
      `Ochimono, ${title}: ${result}. Can you beat it with the same pieces?`,
  },
  {
    newBest: '自己ベスト更新',
    notSaved: 'まだ保存されていません',
    beaten: (target) => `目標 ${target} を突破`,
    notBeaten: (target) => `目標 ${target} は未達成`,
    overTime: (what) => `${what}の推移`,
    split: (number) => `スプリット${number}`,
    pieces: '手数',
    pace: '手/秒',
    keys: '入力/手',
    faults: '最適化ミス',
    counts: {
      lines: 'ライン',
      quads: '4列消し',
      spins: 'Tスピン',
      combo: '最大REN',
      popped: '消した数',
      allClears: '全消し',
    },
    dare: (title, result) => `Ochimono ${title}：${result}。同じツモで超えられる？`,
  },
);
