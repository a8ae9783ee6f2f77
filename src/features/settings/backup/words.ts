import type { KindName } from '../../../storage/backup/kinds.ts';
import { translated } from '../../../ui/language.ts';

export const backupWords = translated(
  {
    title: 'Backup',
    about:
      'Keep your games, records, replays and settings in one file. To import a backup or a replay, choose it or drop it on this page.',
    export: 'Export',
    import: 'Import',

    exported: (name: string) => `Exported as ${name}.`,
    exportedPart: (name: string) =>
      `Storage cannot be read in full, so ${name} is incomplete. Keep your earlier backup too.`,
    divided: (files: number) =>
      `It is too large for one file, so there are ${files}. Import each of them.`,
    preview: 'Import this backup?',
    kinds: {
      records: 'Records',
      replays: 'Replays',
      saves: 'Games in progress',
      boards: 'Named boards',
      customGames: 'Custom games',
      lab: 'Work in the lab',
      puzzles: 'Solved puzzles',
      training: 'Training results',
      mistakes: 'Mistakes to practise',
      storms: 'Runs of Storm',
      daily: 'Daily results',
      attempts: 'Puzzles in progress',
      aside: 'Set-aside data',
      settings: 'Settings',
    } satisfies Record<KindName, string>,
    contents: 'Contents',
    added: 'New or newer',
    present: 'Same or older',
    removed: (counts: string) =>
      `These are gone from the backup’s device, and will be removed here too. ${counts}`,
    damaged: (count: string) => `Damaged entries left out: ${count}`,
    newer: (count: string) =>
      `Entries from a newer version left out: ${count}. Update the app and import again to add them.`,
    restore: 'Bring back what was deleted since',
    takeSettings: 'Use all of its settings',
    takeSettingsAbout:
      'Also its keys, touch, look and sound, and those that you have changed since',
    keepsBoth:
      'Something has gone on differently here and in the backup, so both are kept. The other game is in the pause menu. Anything else is listed twice.',
    persistent: 'This browser has agreed to keep your progress until you clear it.',
    room: 'Space used',
    inAll: 'In all',
    deleteInRecords: 'Delete games in Records',
    nothingNew: 'There is nothing new to add.',
    imported: 'The backup was imported.',
    unreadable: 'The file could not be read.',
    storageFailed: 'Storage is full or cannot be used. Nothing was changed.',
  },
  {
    title: 'バックアップ',
    about:
      'プレイ中のゲーム、記録、リプレイ、設定を1つのファイルに保存します。バックアップやリプレイは、ファイルを選ぶか、このページにドロップすると読み込めます。',
    export: '書き出す',
    import: '読み込む',

    exported: (name) => `${name} に書き出しました。`,
    exportedPart: (name) =>
      `ストレージをすべては読み込めないため、${name} には一部だけが入っています。前のバックアップも残しておいてください。`,
    divided: (files) =>
      `大きいため${files}個のファイルに分けました。それぞれを読み込んでください。`,
    preview: '読み込む内容',
    kinds: {
      records: '記録',
      replays: 'リプレイ',
      saves: 'プレイ中のゲーム',
      boards: '保存した盤面',
      customGames: 'カスタムゲーム',
      lab: 'ラボの作業',
      puzzles: 'クリアしたパズル',
      training: '特訓の結果',
      mistakes: '復習するミス',
      storms: 'ストームの結果',
      daily: '今日のセットの結果',
      attempts: '挑戦中のパズル',
      aside: '別に保管したデータ',
      settings: '設定',
    },
    contents: '種類',
    added: '追加・更新',
    present: '同じか古い',
    removed: (counts) =>
      `バックアップ元の端末でなくなったものは、この端末からも削除します。${counts}`,
    damaged: (count) => `壊れているデータ${count}件は読み込みません。`,
    newer: (count) =>
      `新しいバージョンのデータ${count}件は読み込みません。アプリを更新してから、もう一度読み込んでください。`,
    restore: 'その後に削除したものを元に戻す',
    takeSettings: '設定をすべてバックアップに合わせる',
    takeSettingsAbout: 'キー、タッチ、表示、音や、その後に変えた設定も含みます',
    keepsBoth:
      'この端末とバックアップで進み方が違うものは、両方残します。もう一方のゲームはポーズメニューから開けます。ほかのものは一覧に両方並びます。',
    persistent: 'このブラウザーでは、自分で消さないかぎりデータが残ります。',
    room: '使用容量',
    inAll: '合計',
    deleteInRecords: '記録からゲームを削除する',
    nothingNew: '追加するものはありません。',
    imported: 'バックアップを読み込みました。',
    unreadable: 'ファイルを読み取れませんでした。',
    storageFailed: '保存領域がいっぱいか、使用できません。何も変更していません。',
  },
);
