import { signal } from '@preact/signals-core';

/** It is new each time that some code could not be fetched. */
export const loadFailure = signal<symbol | undefined>(undefined);

/**
 * For an `import()` on a screen that is on show already. If the code does not arrive, the player is
 * told, and the screen goes on: a lost connection is no crash.
 */
export const loadOrWarn = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => void (loadFailure.value = Symbol()));

export const UPDATE_WANTED = 'ochimono-update-wanted';

/** For a screen that cannot go on with this version. The page is loaded again at the same address. */
export const askForUpdate = (): void => void dispatchEvent(new Event(UPDATE_WANTED));
