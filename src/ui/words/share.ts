import { translated } from '../language.ts';

export const shareWords = translated(
  { share: 'Share', copied: 'Copied', copyThis: 'Copy this to share it' },
  { share: '共有', copied: 'コピーしました', copyThis: 'コピーして共有してください' },
);
