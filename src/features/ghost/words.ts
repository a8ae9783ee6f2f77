import { translated } from '../../ui/language.ts';

export const ghostWords = translated(
  {
    ghost: 'Ghost',
    missing: 'Its replay is not on this device.',
    left: (rows: number) => `${rows} left`,
  },
  { ghost: 'ゴースト', missing: 'リプレイがこの端末にありません。', left: (rows) => `残り${rows}` },
);
