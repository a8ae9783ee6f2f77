// Whether this tab is in the middle of something that a reload would disturb. Updates wait for it.

const reasons = new Set<object>();
const listeners: (() => void)[] = [];

export const isBusy = (): boolean => reasons.size > 0;

export const onBusyChange = (listener: () => void): void => void listeners.push(listener);

/** The tab is busy for as long as any `reason` says so. */
export function setBusy(reason: object, isOn: boolean): void {
  const wasBusy = isBusy();
  if (isOn) reasons.add(reason);
  else reasons.delete(reason);
  if (isBusy() !== wasBusy) for (const listener of listeners) listener();
}
