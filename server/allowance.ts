/**
 * Gives a function that counts one message, and is false if it is one too many. A second's worth
 * may come at once, as after a stall.
 */
export function allowanceOf(perSecond: number, clock = () => performance.now()): () => boolean {
  let left = perSecond;
  let countedAt = clock();
  return () => {
    const now = Math.max(countedAt, clock());
    left = Math.min(perSecond, left + ((now - countedAt) * perSecond) / 1000) - 1;
    countedAt = now;
    return left >= 0;
  };
}
