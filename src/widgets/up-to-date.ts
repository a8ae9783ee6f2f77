import { effect } from '@preact/signals-core';
import { dayOf } from '../catalogue/daily.ts';
import { arrivals } from '../storage/arrivals.ts';
import { isTakingIn } from './sync-state.ts';

const MINUTE_MS = 60_000;
/** By then sync has said whether more is coming. */
const AFTER_ARRIVAL_MS = 200;

/** Calls `refresh` when something has come from another device. A long intake counts once, at its end. */
export function followArrivals(refresh: () => void, signal: AbortSignal): void {
  let isFirst = true;
  const stop = effect(() => {
    arrivals.track();
    const isDue = !isTakingIn.value && !isFirst;
    isFirst = false;
    const timer = isDue ? setTimeout(refresh, AFTER_ARRIVAL_MS) : undefined;
    return () => clearTimeout(timer);
  });
  signal.addEventListener('abort', stop);
}

/** Also when the date changes, and on a return to the page, since another tab may have played. */
export function keepUpToDate(refresh: () => void, signal: AbortSignal): void {
  let [day, timer] = [dayOf(), 0];
  function look(): void {
    const now = new Date();
    if (dayOf(now) !== day) refresh();
    day = dayOf(now);
    // On each minute, since one long timer would not count the time that the device sleeps.
    timer = window.setTimeout(look, MINUTE_MS - (now.getTime() % MINUTE_MS));
  }
  look();
  signal.addEventListener('abort', () => clearTimeout(timer));
  followArrivals(refresh, signal);
  addEventListener('focus', refresh, { signal });
  document.addEventListener('visibilitychange', refresh, { signal });
}
