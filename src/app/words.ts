import { translated } from '../ui/language.ts';

export const noticeWords = translated(
  {
    setAside: 'Set aside',
    crashed: 'Something went wrong. Your saves are safe.',
    errors: {
      unavailable:
        'This browser does not let Ochimono save. You can play, but progress will be lost.',
      silent: 'Storage is not answering, so nothing can be read or saved just now.',
      full: 'Storage is full. What could not be saved is kept while this page stays open, and is saved as soon as there is room. A backup from Settings includes it.',
      damaged:
        'Some saved data was damaged and could not be read. It has not been deleted, and the rest is safe.',
      unsupported:
        'Some saved data is from a newer version of Ochimono. It has been left untouched.',
      migrating: 'Your games are being brought over from the last version.',
      unmigrated:
        'Your progress from the last version could not be brought over just now. It is safe, and a reload tries again.',
    },
  },
  {
    setAside: '別に保管',
    crashed: 'エラーが起きました。セーブは無事です。',
    errors: {
      unavailable: 'このブラウザーでは保存できません。プレイはできますが、進行状況は残りません。',
      silent: 'ストレージが応答しないため、いまは読み込みも保存もできません。',
      full: '空き容量が足りません。保存できなかった内容はこのページを開いている間は残り、空きができしだい保存します。設定からのバックアップにも含まれます。',
      damaged: '壊れていて読めないデータがありました。削除はしていません。ほかのデータは無事です。',
      unsupported: '新しいバージョンで保存されたデータがあります。そのまま残してあります。',
      migrating: '前のバージョンのデータを引き継いでいます。',
      unmigrated:
        '前のバージョンのデータを引き継げませんでした。データは無事です。再読み込みすると、もう一度試します。',
    },
  },
);
