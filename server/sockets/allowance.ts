/**
 * Gives a function that counts one message, and is false if it is one too many. A second's worth
 * may come at once, as after a stall.
 */
export function allowanceOf(perSecond: number): () => boolean {
  let left = perSecond;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(perSecond, left + ((now - countedAt) * perSecond) / 1000) - 1;
    countedAt = now;
    return left >= 0;
  };
}
