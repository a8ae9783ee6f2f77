import type { Setup } from '../engine/setup.ts';
import type { Outcome } from '../engine/well.ts';
import { t } from './translate.ts';

export const describeOutcome = ({ seats }: Setup, outcome: Outcome): string =>
  t(`outcomes.${seats.length > 1 ? 'match' : 'solo'}.${outcome}`);
