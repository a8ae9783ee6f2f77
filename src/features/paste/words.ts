import { translated } from '../../ui/language.ts';

export const pasteWords = translated(
  {
    label: 'Link or board text',
    about:
      'Takes fumen, puyop, Ishikawa and Puyo Nexus links, Ochimono’s own, and boards as text. Nothing is fetched.',
    open: 'Open',
  },
  {
    label: 'リンクまたは盤面のテキスト',
    about:
      'テト譜、puyop、石川式、Puyo Nexus、Ochimonoのリンクと、テキストの盤面を開けます。通信はしません。',
    open: '開く',
  },
);
