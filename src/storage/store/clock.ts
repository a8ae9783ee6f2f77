// Logical time. A time is text, `MILLISECONDS-TOKEN`, so that times sort as keys do. The clock never
// goes back behind a time that it has seen, and the token keeps two pages' times apart.

const RELEASED = `${'0'.repeat(14)}-`;

/** A time from a file could be at the very end of the 14 digits, and leave the clock no room. */
const FURTHEST = 9e13;

let latest = 0;

export const padded = (number: number): string => String(number).padStart(14, '0');

/** Enough chance that no other page or device will make the same. */
export const newToken = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');

/** A number that is higher each time, and is the date unless the device's clock has been put back. */
export const nextOrder = (): number => (latest = Math.max(Date.now(), latest + 1));

export const newTime = (): string => `${padded(nextOrder())}-${newToken()}`;

export function observe(time: string): void {
  latest = Math.max(latest, Math.min(parseInt(time) || 0, FURTHEST));
}

/** What follows a dot tells apart copies of one version, which differ in nothing that was played. */
const versionOf = (time: string) => time.split('.')[0];

/** For a newer copy of the version of `time`. Whatever replaces that version replaces this too. */
export const timeWithin = (time: string): string => `${versionOf(time)}.${newTime()}`;

/** For replacing the version of `time` and no later one, which its writer may have gone on to. */
export const timeJustAfter = (time: string): string => `${versionOf(time)}~${newTime()}`;

export const isSameVersion = (a: string, b: string): boolean => versionOf(a) === versionOf(b);

/** For a value of an earlier release: before every change, and among its like in order of `rank`. */
export const releasedTime = (rank = 0, tieBreak = ''): string =>
  `${RELEASED}${padded(rank)}.-${tieBreak}`;

export const isReleased = (time: string): boolean => time.startsWith(RELEASED);

/** The milliseconds of a time, or the rank of a released one. */
export const numberOf = (time: string): number =>
  parseInt(isReleased(time) ? time.slice(RELEASED.length) : time);
