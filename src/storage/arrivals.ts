import { Revision } from '../runtime/observable.ts';

/** It changes when something from another device has been stored, so that a screen can read again. */
export const arrivals = new Revision();
