import { translated } from '../../ui/language.ts';

export const youWords = translated(
  {
    totals: 'Totals',
    games: 'Games',
    minutes: 'Minutes',
    lines: 'Lines',
    popped: 'Blobs popped',
    puzzles: 'Puzzles solved',
    days: 'Daily sets',
    storm: 'Storm',
    byWeek: (weeks: number) => `Minutes a week, last ${weeks} weeks`,
    recordsAbout: 'Every game, with its replay',
    settingsAbout: 'Controls, look, sound and backup',
  },
  {
    totals: '通算',
    games: 'ゲーム数',
    minutes: 'プレイ時間（分）',
    lines: 'ライン',
    popped: '消した数',
    puzzles: '解いたパズル',
    days: 'セット日数',
    storm: 'ストーム',
    byWeek: (weeks) => `週ごとのプレイ時間（分、${weeks}週）`,
    recordsAbout: 'すべてのゲームとリプレイ',
    settingsAbout: '操作、表示、音、バックアップ',
  },
);
