import { failureOf, type Failure } from '../../sync/failure.ts';
import { t, tryT } from '../../words/translate.ts';

export const describeFailure = (failure: Failure): string =>
  tryT(`sync.failures.${failure}`) ??
  tryT(`online.refusals.${failure}`) ??
  t('online.refusals.badMessage');

/** For an `Attempt`. An error that is a fault of the app's own is thrown again. */
export const describeError = (error: unknown): string => describeFailure(failureOf(error));
