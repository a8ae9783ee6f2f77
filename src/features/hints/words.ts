import { translated } from '../../ui/language.ts';

export const hintWords = translated(
  {
    thinking: 'Thinking…',
    useHold: 'Hold',
    builds: 'Keeps a good shape',
    towards: (outcome: string) => `Sets up ${outcome}`,
    refusals: {
      size: (width: number, height: number) => `The bot only knows fields of ${width} × ${height}.`,
      noQueue: () => 'A hint needs a piece: add some to the queue.',
      noPiece: () => 'No piece can be played yet. Run the board, or make room at the top.',
      failed: () => 'The bot could not answer. Try again.',
    },
  },
  {
    thinking: '考え中…',
    useHold: 'ホールド',
    builds: '形を整える',
    towards: (outcome) => `${outcome}を狙う`,
    refusals: {
      size: (width, height) => `CPUが考えられるのは${width}×${height}のフィールドだけです。`,
      noQueue: () => 'ヒントにはツモが必要です。ツモを追加してください。',
      noPiece: () => 'まだツモを置けません。実行するか、上に空きを作ってください。',
      failed: () => 'ヒントを出せませんでした。もう一度お試しください。',
    },
  },
);
