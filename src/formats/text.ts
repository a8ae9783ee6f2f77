/**
 * Turns full-width letters and the like into plain ones. It goes a few characters at a time, because
 * normalising a long run of accents takes a time that grows with the square of its length.
 */
export const normalised = (text: string): string =>
  text.replace(/[^]{1,64}/gu, (part) => part.normalize('NFKC'));
