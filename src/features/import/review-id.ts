import { makeReplayAddress } from '../../formats/links/address.ts';
import { IMPORTED_PREFIX } from '../../widgets/find-replay.ts';

/** `round` and `seat` count from 0, and in the address from 1. */
export const reviewAddress = (file: string, round: number, seat: number): string =>
  makeReplayAddress({ page: 'review', id: `${IMPORTED_PREFIX}${file}-${round + 1}`, seat });

export function parseReviewId(id: string): { file: string; round: number } | undefined {
  const parts = /^(\w+)-([1-9]\d{0,3})$/.exec(id.slice(IMPORTED_PREFIX.length));
  return parts ? { file: parts[1], round: Number(parts[2]) - 1 } : undefined;
}
