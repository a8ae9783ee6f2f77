import { translated } from '../../ui/language.ts';

export const recordWords = translated(
  {
    mode: 'Mode',
    customBoard: 'Custom board',
    colours: (count: number) => `${count} colours`,
    sequence: (number: number) => `Sequence ${number}`,
    lines: (count: number) => `${count} ${count === 1 ? 'line' : 'lines'}`,
    pieces: (count: number) => `${count} pieces`,
    chain: (links: number) => `${links} chain`,
    progress: (games: number) => `Last ${games} games`,
    recent: 'Recent games',
    challenges: 'Challenges',
    empty: 'No games here yet. The first one sets the mark.',
    unranked: 'This mode is for practice, so nothing in it is ranked.',
  },
  {
    mode: 'モード',
    customBoard: 'カスタム盤面',
    colours: (count) => `${count}色`,
    sequence: (number) => `ツモ番号 ${number}`,
    lines: (count) => `${count}ライン`,
    pieces: (count) => `${count}手`,
    chain: (links) => `${links}連鎖`,
    progress: (games) => `直近${games}ゲーム`,
    recent: '最近のプレイ',
    challenges: 'チャレンジ',
    empty: 'まだ記録がありません。最初の記録を作りましょう。',
    unranked: '練習用のモードなので、ランキングはありません。',
  },
);
