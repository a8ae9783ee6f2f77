const SLICE_MS = 12;

/** Runs long work a slice at a time, so that the page keeps answering. Rejects once aborted. */
export async function inSlices<Progress, Result>(
  work: Generator<Progress, Result>,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Result> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}
