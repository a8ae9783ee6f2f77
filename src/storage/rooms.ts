import { makeMembership, parseMembership, type Membership } from '../formats/stored/membership.ts';
import { Collection } from './store/collection.ts';
import { LOCAL } from './store/layout.ts';

const HOUR_MS = 3_600_000;
/** The server keeps a result for this long. */
const WEEK_MS = 7 * 24 * HOUR_MS;

/** They hold secrets, so they stay on this device. */
export const memberships = new Collection(`${LOCAL}room/`, parseMembership, makeMembership);

/** The room that the player is likeliest to want back: one with a match, or else the latest. */
export async function roomToRejoin(): Promise<Membership | null> {
  const offered = (await memberships.list())
    .map(({ value }) => value)
    .filter(
      ({ hasMatch, isOffered, date }) =>
        isOffered && Date.now() - date < (hasMatch ? WEEK_MS : HOUR_MS),
    )
    .sort((a, b) => b.date - a.date);
  return offered.find(({ hasMatch }) => hasMatch) ?? offered.at(0) ?? null;
}

/** Forgets those that the server has long since forgotten. */
export async function forgetOldRooms(): Promise<void> {
  for (const stored of await memberships.list())
    if (Date.now() - stored.value.date > 4 * WEEK_MS) void memberships.delete(stored);
}
