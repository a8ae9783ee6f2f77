// A page in the back/forward cache hears no answers. WebKit leaves its transactions open, and they
// block every other page, so those that are not yet committing are given up until it returns.

const underWay = new Set<IDBTransaction>();
let thaw: Promise<void> | undefined;

export function watchForFreezing(): void {
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    thaw = new Promise((resolve) =>
      addEventListener('pageshow', () => resolve((thaw = undefined)), { once: true }),
    );
    underWay.forEach(abort);
  });
}

export const untilThawed = (): Promise<void> | undefined => thaw;

export function abort(transaction?: IDBTransaction): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended, or is committing.
  }
}

/** To be called once the transaction has made its first requests. */
export function abortIfFrozen(transaction: IDBTransaction, ended: Promise<unknown>): void {
  const forget = () => underWay.delete(transaction);
  underWay.add(transaction);
  ended.then(forget, forget);
  if (thaw) abort(transaction);
}
