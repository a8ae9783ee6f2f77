import { translated } from '../../ui/language.ts';

export const pickerWords = translated(
  {
    sequence: 'Sequence number',
    random: 'Random',
    samePieces: 'The same number deals the same pieces.',
    numbering: {
      lines: '',
      chains: 'Ours start at 0. puyop seems to start at 1, so take 1 from its number.',
    },
    continueChallenge: (sequence: number) => `Continue sequence ${sequence}`,
    continueBoard: 'Continue the custom board',
    ranksApart: 'A chosen sequence ranks apart.',
    setUp: 'Set it up',
    play: 'Play',
    continue: 'Continue',
    nextGame: 'You have a game under way. Options apply to the next new game.',
  },
  {
    sequence: 'ツモ番号',
    random: 'ランダム',
    samePieces: '同じ番号なら同じツモになります。',
    numbering: {
      lines: '',
      chains: '番号は0からです。puyopは1からのようなので、1を引いてください。',
    },
    continueChallenge: (sequence) => `ツモ番号${sequence}のつづき`,
    continueBoard: 'カスタム盤面のつづき',
    ranksApart: '番号を指定した記録は別のランキングになります。',
    setUp: 'ルールを決める',
    play: 'プレイ',
    continue: 'つづきから',
    nextGame: '途中のゲームがあります。オプションは次の新しいゲームから反映されます。',
  },
);
