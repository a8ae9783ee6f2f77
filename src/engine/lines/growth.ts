import { TICKS_PER_SECOND } from '../time.ts';

/** Something that rises with each whole second after a time, by so many ten-thousandths. */
export interface Growth {
  afterSeconds: number;
  aSecond: number;
}

const WHOLE = 10_000;

/** What `amount` has grown to, so many ticks into a round. It is rounded down. */
export function grown(amount: number, growth: Growth | null, clock: number): number {
  if (!growth) return amount;
  const seconds = Math.max(0, Math.floor(clock / TICKS_PER_SECOND) - growth.afterSeconds);
  return Math.floor((amount * (WHOLE + growth.aSecond * seconds)) / WHOLE);
}
