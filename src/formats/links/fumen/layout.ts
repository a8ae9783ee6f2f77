// A fumen is a run of numbers in base 64, lowest digit first. Each page has:
// - how its cells differ from what the last page left, in runs; or nothing, while an earlier page
//   has said that so many more are unchanged
// - its piece and flags, in three digits
// - a comment, if a flag says so

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** By their numbers. */
export const KINDS = '.ILOZTJSX';
export const ROWS = 23;
export const WIDTH = 10;
/** From the top left. The last row waits under the floor until it is told to rise. */
export const CELLS = (ROWS + 1) * WIDTH;
/** A run holds a difference from -8 to 8, as 0 to 16. */
export const UNCHANGED = 8;
export const FLAGS = { rise: 1, mirror: 2, colour: 4, comment: 8, unlocked: 16 };
/** An escaped comment is packed four characters to five digits, counting from the space. */
export const LETTERS = { base: 96, first: 32, packed: 4, digits: 5 };

export const MAX_PAGES = 2000;
export const MAX_DATA = 30_000;
