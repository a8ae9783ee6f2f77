import type { ApiRefusal } from '../../../formats/online/signed.ts';
import { FormatError } from '../../../formats/problem.ts';
import { ApiError } from '../../../online/api.ts';
import { ReadFailure } from '../../../storage/errors.ts';
import { t, tryT } from '../../../words/translate.ts';

/** Why a request of a `Visitor` failed. Any other error is a fault, and is thrown again. */
export function describeFailure(error: unknown): string {
  if (error instanceof ApiError)
    return tryT(`online.refusals.${error.reason}`) ?? t('online.refusals.badMessage');
  if (error instanceof ReadFailure) return t('strangers.noStorage');
  if (error instanceof FormatError) return t('online.refusals.badMessage');
  if (error instanceof DOMException && error.name === 'TimeoutError')
    return t('online.refusals.unreachable');
  throw error;
}

/** For a refusal that is an answer, and no failure. */
export const orNull = <T>(reason: ApiRefusal, request: Promise<T>): Promise<T | null> =>
  request.catch((error: unknown) => {
    if (error instanceof ApiError && error.reason === reason) return null;
    throw error;
  });
