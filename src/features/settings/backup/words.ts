import type { KindName } from '../../../storage/backup/backup.ts';
import { translated } from '../../../ui/language.ts';

export const backupWords = translated(
  {
    title: 'Backup',
    about:
      'Keep your games, records, replays and settings in one file. To import a backup or a replay, choose it or drop it on this page.',
    export: 'Export',
    import: 'Import',

    exported: (name: string) => `Exported as ${name}.`,
    divided: (files: number) =>
      `It is too large for one file, so there are ${files}. Import each of them.`,
    preview: 'Import this backup?',
    kinds: {
      records: 'Records',
      replays: 'Replays',
      discarded: 'Games given up',
      saves: 'Games in progress',
      boards: 'Named boards',
      customGames: 'Custom games',
      lab: 'Work in the lab',
      earlierLab: 'Earlier work in the lab',
      puzzles: 'Solved puzzles',
      attempts: 'Puzzles in progress',
      aside: 'Set-aside data',
      settings: 'Settings',
    } satisfies Record<KindName, string>,
    contents: 'Contents',
    added: 'New or newer',
    present: 'Already here',
    outranked: (kind: string, count: string) =>
      `${kind} left out, because this device has its own in their place: ${count}`,
    damaged: (count: string) => `Damaged entries left out: ${count}`,
    newer: (count: string) =>
      `Entries from a newer version left out: ${count}. Update the app and import again to add them.`,
    takeSettings: 'Replace my settings with the backup’s',
    fork: 'is under way here and in the backup, with different moves. Which do you want to keep?',
    endedFork: 'has ended in the backup, but has gone on differently here. Do you want to play on?',
    keepOurs: 'Keep this device’s',
    takeTheirs: 'Take the backup’s',
    soFar: (pieces: string, score: string) => `move ${pieces}, score ${score}`,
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
    divided: (files) =>
      `大きいため${files}個のファイルに分けました。それぞれを読み込んでください。`,
    preview: '読み込む内容',
    kinds: {
      records: '記録',
      replays: 'リプレイ',
      discarded: 'やめたゲーム',
      saves: 'プレイ中のゲーム',
      boards: '保存した盤面',
      customGames: 'カスタムゲーム',
      lab: 'ラボの作業',
      earlierLab: '以前のラボの作業',
      puzzles: 'クリアしたパズル',
      attempts: '挑戦中のパズル',
      aside: '退避したデータ',
      settings: '設定',
    },
    contents: '種類',
    added: '追加・更新',
    present: '保存済み',
    outranked: (kind, count) => `${kind}${count}件は、この端末のものを残すため読み込みません。`,
    damaged: (count) => `壊れているデータ${count}件は読み込みません。`,
    newer: (count) =>
      `新しいバージョンのデータ${count}件は読み込みません。アプリを更新してから、もう一度読み込んでください。`,
    takeSettings: '設定をバックアップの内容に置き換える',
    fork: 'は、この端末とバックアップで内容が違います。どちらを残しますか？',
    endedFork:
      'は、バックアップでは終了していますが、この端末では別の進み方をしています。続けますか？',
    keepOurs: 'この端末のものを残す',
    takeTheirs: 'バックアップのものにする',
    soFar: (pieces, score) => `${pieces}手、${score}点`,
    nothingNew: '追加するものはありません。',
    imported: 'バックアップを読み込みました。',
    unreadable: 'ファイルを読み取れませんでした。',
    storageFailed: '保存領域がいっぱいか、使用できません。何も変更していません。',
  },
);
