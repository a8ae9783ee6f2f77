export const LOAD_FAILED = 'ochimono-load-failed';

/**
 * For an `import()` on a screen that is on show already. If the code does not arrive, the player is
 * told, and the screen goes on: a lost connection is no crash.
 */
export const orNotice = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => void dispatchEvent(new Event(LOAD_FAILED)));
