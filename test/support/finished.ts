/** Runs work that would be done in slices straight to its end. */
export function finished(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
