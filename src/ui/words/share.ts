import { translated } from '../language.ts';

export const shareWords = translated(
  {
    share: 'Share',
    embed: 'Copy the code to embed it',
    copied: 'Copied',
    copyThis: 'Copy this to share it',
  },
  {
    share: '共有',
    embed: '埋め込みコードをコピー',
    copied: 'コピーしました',
    copyThis: 'コピーして共有してください',
  },
);
