import type { Setup } from '../../engine/setup.ts';
import type { Outcome } from '../../engine/well.ts';
import { translated } from '../language.ts';

const outcomeWords = translated(
  {
    solo: { lost: 'Game over', finished: 'Finished' },
    match: { lost: 'You lose', finished: 'You win' },
  },
  {
    solo: { lost: '窒息', finished: 'フィニッシュ' },
    match: { lost: 'あなたの負け', finished: 'あなたの勝ち' },
  },
);

export const describeOutcome = ({ seats }: Setup, outcome: Outcome): string =>
  outcomeWords()[seats.length > 1 ? 'match' : 'solo'][outcome];
