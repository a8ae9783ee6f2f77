// What the rest of the app knows of sync, whose code most players never fetch.
import { signal } from '@preact/signals-core';

/** Undefined until that code has come. */
export const isSyncOn = signal<boolean | undefined>(undefined);

/** Whether a long intake is under way, with more batches to come. */
export const isTakingIn = signal(false);
