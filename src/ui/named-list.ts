import type { Version } from '../storage/store/collection.ts';
import { numberOf } from '../storage/store/clock.ts';
import { formatDateTime } from './format.ts';
import { currentLocale } from './language.ts';

const HOUR_MS = 3_600_000;

/** When a version was made. Empty if an earlier release did not note it, or a clock was ahead. */
export function dateOfVersion({ time }: Version): string {
  const date = numberOf(time);
  return date > 0 && date < Date.now() + HOUR_MS ? formatDateTime(date) : '';
}

/**
 * Things that the player has named, in order of name, each with a label. Where two devices have each
 * changed one, both are here under one name, and their labels tell them apart.
 */
export function labelled<T extends Version>(all: T[], nameOf: (each: T) => string) {
  const sorted = all.toSorted(
    (a, b) => nameOf(a).localeCompare(nameOf(b), currentLocale()) || (a.time < b.time ? -1 : 1),
  );
  return sorted.map((each) => {
    const namesakes = sorted.filter((other) => nameOf(other) === nameOf(each));
    const marks = [`(${namesakes.indexOf(each) + 1})`, dateOfVersion(each)];
    return {
      ...each,
      label: [nameOf(each), ...(namesakes.length > 1 ? marks : [])].join(' ').trim(),
    };
  });
}
