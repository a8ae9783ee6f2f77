export const LOAD_FAILED = 'ochimono-load-failed';

/**
 * For an `import()` on a screen that is on show already. If the code does not arrive, the player is
 * told, and the screen goes on: a lost connection is no crash.
 */
export const orNotice = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => void dispatchEvent(new Event(LOAD_FAILED)));

export const UPDATE_WANTED = 'ochimono-update-wanted';

/** For a screen that cannot go on with this version. The page is loaded again at the same address. */
export const askForUpdate = (): void => void dispatchEvent(new Event(UPDATE_WANTED));
