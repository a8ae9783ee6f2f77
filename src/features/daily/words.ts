import { translated } from '../../ui/language.ts';

export const dailyWords = translated(
  {
    about: 'The same for everyone on this date. Your first try at each counts.',
    puzzle: (game: string) => `${game} puzzle`,
    notPlayed: 'Not played yet',
    underWay: 'Under way',
    solved: 'Solved',
    missed: 'Missed',
  },
  {
    about: 'この日付の人は全員同じ内容です。記録されるのは最初の挑戦です。',
    puzzle: (game) => `${game}のパズル`,
    notPlayed: '未プレイ',
    underWay: 'プレイ中',
    solved: '正解',
    missed: '不正解',
  },
);
