import { translated } from '../../ui/language.ts';

export const replayWords = translated(
  {
    title: 'Replay',
    play: 'Play',
    previous: 'Previous piece',
    next: 'Next piece',
    position: 'Position',
    speed: 'Speed',
    reading: 'Playing the replay through…',
    share: 'Share',
    result: 'Result',
    shareLink: 'Share a link',
    tooLongForLink: 'This game is too long for a link. Share it as a file.',
    saveFile: 'Save as a file',
    openFile: 'Replay files open from Import, in Settings.',
  },
  {
    title: 'リプレイ',
    play: '再生',
    previous: '一手前へ',
    next: '一手先へ',
    position: '再生位置',
    speed: '再生速度',
    reading: 'リプレイを読み込んでいます…',
    share: '共有',
    result: '結果',
    shareLink: 'リンクを共有',
    tooLongForLink: 'リンクにするには長すぎます。ファイルで共有してください。',
    saveFile: 'ファイルに保存',
    openFile: 'リプレイのファイルは、設定の「読み込む」から開けます。',
  },
);
