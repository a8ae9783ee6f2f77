import { FormatError } from '../problem.ts';

/** Fumen's library outweighs all the other formats together, so it waits until it is needed. */
export const loadFumen = () =>
  import('./fumen.ts').catch(() => {
    throw new FormatError({ code: 'notLoaded' });
  });
