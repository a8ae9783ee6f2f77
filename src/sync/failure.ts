import type { ApiRefusal } from '../formats/online/signed.ts';
import { FormatError } from '../formats/problem.ts';
import { ApiError } from '../online/api.ts';
import { ReadFailure } from '../storage/errors.ts';

/**
 * Why sync or pairing did not go through. `altered` is for a message that fails its seal or makes no sense,
 * and `otherTab` for work that another tab has got ahead in.
 */
export type Failure = ApiRefusal | 'unreachable' | 'storage' | 'altered' | 'otherTab' | 'removed';

export class SyncError extends Error {
  constructor(readonly reason: Failure) {
    super(reason);
  }
}

/** Throws any error that is a fault of the app's own. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SyncError || error instanceof ApiError) return error.reason;
  if (error instanceof ReadFailure) return 'storage';
  if (error instanceof FormatError) return 'altered';
  if (error instanceof DOMException && error.name === 'TimeoutError') return 'unreachable';
  throw error;
}

/** What `work` gives, or the reason if it fails for one of these. */
export const orFailure = <T, Reason extends Failure>(
  work: Promise<T>,
  reasons: readonly Reason[],
) =>
  work.catch((error: unknown) => {
    const reason = reasons.find((each) => each === failureOf(error));
    if (!reason) throw error;
    return reason;
  });
