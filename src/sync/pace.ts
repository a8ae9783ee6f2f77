import { inSlices } from '../runtime/in-slices.ts';

/** Maps a slice at a time. A hidden page has nothing to draw, and its timers are slow, so it does not pause. */
export function mapInSlices<T, U>(
  items: T[],
  each: (item: T) => U,
  signal: AbortSignal,
): Promise<U[]> {
  function* work() {
    const results: U[] = [];
    for (const item of items) {
      results.push(each(item));
      if (!document.hidden) yield;
    }
    return results;
  }
  signal.throwIfAborted();
  return inSlices(work(), signal);
}
