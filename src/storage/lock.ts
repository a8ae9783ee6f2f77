/** A page that is being reloaded lets go of its locks a moment after the new one starts. */
const GRACE_MS = 500;
const PREFIX = 'ochimono:';

/** The names that some tab holds now, as far as can be told. */
export async function heldLocks(): Promise<string[]> {
  const locks = navigator.locks as LockManager | undefined;
  const state = await locks?.query().catch(() => undefined);
  return state?.held?.map(({ name = '' }) => name.replace(PREFIX, '')) ?? [];
}

/**
 * Holds a Web Lock until `released` resolves. False if another tab has it. Where there are no
 * locks, as over plain http, it is true, and the owner token alone keeps the tabs apart.
 */
export function holdLock(
  name: string,
  steal: boolean,
  released: Promise<unknown>,
  onStolen: () => void,
): Promise<boolean> {
  const locks = navigator.locks as LockManager | undefined;
  if (!locks) return Promise.resolve(true);
  const signal = steal ? undefined : AbortSignal.timeout(GRACE_MS);
  return new Promise((resolve) => {
    let held = false;
    locks
      .request(PREFIX + name, { steal, signal }, () => {
        resolve((held = true));
        return released;
      })
      .catch(() => {
        if (held) onStolen();
        // Any refusal but the end of the wait means that locks are forbidden here.
        else resolve(!signal?.aborted);
      });
  });
}
