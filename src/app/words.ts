import { translated } from '../ui/language.ts';

export const noticeWords = translated(
  {
    quarantine: 'Set aside',
    crashed: 'Something went wrong. Your saves are safe.',
    errors: {
      unavailable:
        'This browser does not let Ochimono save. You can play, but progress will be lost.',
      silent: 'Storage is not answering, so your latest moves may not be saved yet.',
      full: 'Storage is full, so Ochimono cannot save. You can still play.',
      damaged:
        'Some saved data was damaged and could not be read. It has not been deleted, and the rest is safe.',
      unsupported:
        'Some saved data is from a newer version of Ochimono. It has been left untouched.',
    },
  },
  {
    quarantine: '別に保管',
    crashed: 'エラーが起きました。セーブは無事です。',
    errors: {
      unavailable: 'このブラウザーでは保存できません。プレイはできますが、進行状況は残りません。',
      silent: 'ストレージが応答しないため、直前の進行状況はまだ保存されていないかもしれません。',
      full: '空き容量が足りないため保存できません。プレイは続けられます。',
      damaged: '壊れていて読めないデータがありました。削除はしていません。ほかのデータは無事です。',
      unsupported: '新しいバージョンで保存されたデータがあります。そのまま残してあります。',
    },
  },
);
