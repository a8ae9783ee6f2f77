import { translated } from '../../ui/language.ts';

export const pickerWords = translated(
  {
    sequence: 'Sequence number',
    random: 'Random',
    samePieces: 'The same number deals the same pieces.',
    ranksApart: 'A chosen sequence ranks apart.',
    play: 'Play',
    continue: 'Continue',
    nextGame: 'You have a game under way. Options apply to the next new game.',
  },
  {
    sequence: 'ツモ番号',
    random: 'ランダム',
    samePieces: '同じ番号なら同じツモになります。',
    ranksApart: '番号を指定した記録は別のランキングになります。',
    play: 'プレイ',
    continue: 'つづきから',
    nextGame: '途中のゲームがあります。オプションは次の新しいゲームから反映されます。',
  },
);
