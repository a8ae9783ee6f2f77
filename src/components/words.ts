import { translated } from '../ui/language.ts';

export const matchWords = translated(
  { incoming: (amount: number) => `Incoming attack: ${amount}`, gauge: 'Gauge' },
  { incoming: (amount) => `予告おじゃま: ${amount}`, gauge: 'ゲージ' },
);
