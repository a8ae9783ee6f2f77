import { FormatError } from '../formats/problem.ts';

export const isCancellation = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';

/**
 * For a Task's `onError`. A Task keeps its errors to itself, which is right for a refusal that the
 * screen shows, and for work that was cancelled. Any other error is a fault, and the page must hear.
 */
export function reportIfFault(error: unknown): void {
  if (!isCancellation(error) && !(error instanceof FormatError)) reportError(error);
}
