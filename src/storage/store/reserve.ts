// A transaction that has not had its turn dies with its page, and a full or silent database takes
// none at all. So a page that is going, or whose writes are slow, leaves a copy of its unwritten
// changes in localStorage, which answers at once. The next page to start writes them, and a repeat
// does no harm.
import { parseChange, type Change } from '../../formats/stored/change.ts';
import { makeJson, withBytes } from '../../formats/stored/json.ts';
import { newToken } from './clock.ts';

const PREFIX = 'ochimono-unwritten:';
const OWN_KEY = PREFIX + newToken();

let isInUse = false;

/** Replaces this page's reserve. */
export function keepInReserve(changes: Change[]): void {
  if (changes.length === 0 && !isInUse) return;
  isInUse = changes.length > 0;
  try {
    if (isInUse) localStorage.setItem(OWN_KEY, makeJson(changes));
    else localStorage.removeItem(OWN_KEY);
  } catch {
    // It is full or forbidden too. The changes are still in memory.
  }
}

/** Empties every page's reserve, and gives what was there. */
export function takeReserves(): Change[] {
  const changes: Change[] = [];
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const text = localStorage.getItem(key) ?? '[]';
      localStorage.removeItem(key);
      for (const each of JSON.parse(text) as unknown[]) changes.push(parseChange(withBytes(each)));
    }
  } catch {
    // It is forbidden, or something else has written there. The other reserves wait for the next launch.
  }
  return changes;
}
