import { translated } from '../../ui/language.ts';

export const homeWords = translated(
  {
    continue: 'Continue',
    level: (level: number) => `level ${level}`,
    more: 'More',
    moreOf: (game: string) => `More modes and options for ${game}`,
    lab: 'Lab',
    labAbout: 'Edit and share',
    reference: '14-link chain',
    referenceAbout: 'Watch it go off',
    puzzlesAbout: 'With lessons',
    paste: 'Paste',
    pasteHeading: 'Open a link',
    install: 'Install',
  },
  {
    continue: 'つづきから',
    level: (level) => `レベル${level}`,
    more: 'その他',
    moreOf: (game) => `${game}のその他のモードと設定`,
    lab: 'ラボ',
    labAbout: '盤面の編集と共有',
    reference: '14連鎖',
    referenceAbout: '発火を見る',
    puzzlesAbout: 'レッスンつき',
    paste: '貼り付け',
    pasteHeading: 'リンクを開く',
    install: 'インストール',
  },
);
