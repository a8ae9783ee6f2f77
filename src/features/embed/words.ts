import { translated } from '../../ui/language.ts';

export const embedWords = translated(
  { open: 'Open in Ochimono', rewind: 'Rewind', stepBack: 'Step back', step: 'Step', play: 'Play' },
  {
    open: 'Ochimonoで開く',
    rewind: '最初に戻す',
    stepBack: '一段階戻す',
    step: '一段階進める',
    play: '再生',
  },
);
