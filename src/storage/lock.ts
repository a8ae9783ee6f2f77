/** A page that is being reloaded lets go of its locks a moment after the new one starts. */
const GRACE_MS = 500;
const PREFIX = 'ochimono:';

/**
 * Holds a Web Lock until `released` resolves. False if another tab has it. Where there are no
 * locks, as over plain http, it is true. A lock is only a courtesy: nothing is lost without one.
 */
export async function holdLock(
  name: string,
  steal: boolean,
  released: Promise<unknown>,
  onStolen: () => void,
): Promise<boolean> {
  const locks = navigator.locks as LockManager | undefined;
  if (!locks) return true;
  const ask = (options: LockOptions) =>
    new Promise<boolean>((resolve) => {
      let held = false;
      locks
        .request(PREFIX + name, options, (lock) => {
          resolve((held = lock !== null));
          return lock && released;
        })
        .catch(() => {
          if (held) onStolen();
          // Any refusal but the end of the wait means that locks are forbidden here.
          else resolve(!options.signal?.aborted);
        });
    });
  if (steal) return ask({ steal });
  // First without a deadline, which a slow device could miss even for a lock that is free.
  return (await ask({ ifAvailable: true })) || ask({ signal: AbortSignal.timeout(GRACE_MS) });
}
