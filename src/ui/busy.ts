import { signal } from '@preact/signals-core';

const reasons = new Set<object>();

/** Whether this tab is in the middle of something that a reload would disturb. Updates wait for it. */
export const isBusy = signal(false);

/** The tab is busy for as long as any `reason` says so. */
export function setBusy(reason: object, isOn: boolean): void {
  if (isOn) reasons.add(reason);
  else reasons.delete(reason);
  isBusy.value = reasons.size > 0;
}
