import type { KindName } from '../../../storage/backup/backup.ts';
import { translated } from '../../../ui/language.ts';

export const backupWords = translated(
  {
    title: 'Backup',
    about:
      'Keep your games, records, replays and settings in one file. To import a backup or a replay, choose it or drop it on this page.',
    export: 'Export',
    import: 'Import',
    working: 'Working…',
    exported: (name: string) => `Exported as ${name}.`,
    preview: 'Import this backup?',
    kinds: {
      records: 'Records',
      replays: 'Replays',
      saves: 'Games in progress',
      boards: 'Named boards',
      lab: 'Work in the lab',
      puzzles: 'Solved puzzles',
      attempts: 'Puzzles in progress',
      aside: 'Set-aside data',
      settings: 'Settings',
    } satisfies Record<KindName, string>,
    contents: 'Contents',
    added: 'New',
    present: 'Already here',
    outranked: (kind: string, count: string) =>
      `${kind} left out, because this device has its own in their place: ${count}`,
    damaged: (count: string) => `Damaged entries left out: ${count}`,
    newer: (count: string) =>
      `Entries from a newer version left out: ${count}. Update the app and import again to add them.`,
    takeSettings: 'Replace my settings with the backup’s',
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
    working: '処理中…',
    exported: (name) => `${name} に書き出しました。`,
    preview: '読み込む内容',
    kinds: {
      records: '記録',
      replays: 'リプレイ',
      saves: 'プレイ中のゲーム',
      boards: '保存した盤面',
      lab: 'ラボの作業',
      puzzles: 'クリアしたパズル',
      attempts: '挑戦中のパズル',
      aside: '退避したデータ',
      settings: '設定',
    },
    contents: '種類',
    added: '追加',
    present: '保存済み',
    outranked: (kind, count) => `${kind}${count}件は、この端末のものを残すため読み込みません。`,
    damaged: (count) => `壊れているデータ${count}件は読み込みません。`,
    newer: (count) =>
      `新しいバージョンのデータ${count}件は読み込みません。アプリを更新してから、もう一度読み込んでください。`,
    takeSettings: '設定をバックアップの内容に置き換える',
    nothingNew: '追加するものはありません。',
    imported: 'バックアップを読み込みました。',
    unreadable: 'ファイルを読み取れませんでした。',
    storageFailed: '保存領域がいっぱいか、使用できません。何も変更していません。',
  },
);
