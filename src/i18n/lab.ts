import { translated } from './language.ts';

export const labWords = translated(
  { title: 'Lab', run: 'Run', reset: 'Reset' },
  { title: 'ラボ', run: '実行', reset: 'リセット' },
);
