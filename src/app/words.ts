import { translated } from '../ui/language.ts';

export const noticeWords = translated(
  {
    crashed: 'Something went wrong. Your saves are safe.',
    error: {
      unavailable:
        'This browser does not let Ochimono save. You can play, but progress will be lost.',
      silent: 'Storage is not answering, so your latest moves may not be saved yet.',
      full: 'Storage is full, so Ochimono cannot save. You can still play.',
      damaged:
        'Some saved data was damaged and could not be read. It has been set aside; the rest is safe.',
      newer: 'Some saved data is from a newer version of Ochimono. It has been left untouched.',
    },
  },
  {
    crashed: 'エラーが起きました。セーブは無事です。',
    error: {
      unavailable: 'このブラウザーでは保存できません。プレイはできますが、進行状況は残りません。',
      silent: 'ストレージが応答しないため、直前の進行状況はまだ保存されていないかもしれません。',
      full: '空き容量が足りないため保存できません。プレイは続けられます。',
      damaged: '壊れていて読めないデータがありました。別に保管してあり、ほかのデータは無事です。',
      newer: '新しいバージョンで保存されたデータがあります。そのまま残してあります。',
    },
  },
);
