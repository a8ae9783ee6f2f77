// Which relay this site uses, and which others it may contact.
import {
  isLoopback,
  parseRelayAddress,
  parseSiteRelay,
} from '../../formats/online/relay-address.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import type { SavedRoom } from '../../formats/stored/room.ts';
import { settings } from '../../storage/settings.ts';

export type RelayChoice = Pick<SavedRoom, 'relay' | 'shared'>;

export const thisSite = (): string => new URL(location.pathname, location.origin).href;

const builtInRelayOf = (site: string) => parseRelayAddress(new URL('mqtt', site).href);

/** Named in Settings, or else when the site was built. */
function namedRelays(): string[] {
  return [settings.value.relay, String(import.meta.env.OCHIMONO_RELAY ?? '')].flatMap((typed) => {
    const address = typed && orRefusal(() => parseRelayAddress(typed));
    return !address || address instanceof FormatError ? [] : address;
  });
}

export const isOwnRelay = (address: string): boolean =>
  new URL(address).host === location.host || namedRelays().includes(address);

/** Where a new room is opened, and what its links say. `offline` means that the site did not answer. */
export async function relayForRoom(): Promise<RelayChoice | 'offline' | null> {
  const response = await fetch('./relay.json', { cache: 'no-store' }).catch(() => null);
  const { hasRelay, sites } = parseSiteRelay(await response?.json().catch(() => null));
  // A link to this device's own address would be of no use on another.
  const site = isLoopback(thisSite()) ? (sites.at(0) ?? thisSite()) : thisSite();
  const named = namedRelays().at(0);
  if (named) return { relay: named, shared: { site, relay: named } };
  if (!hasRelay) return response ? null : 'offline';
  return { relay: builtInRelayOf(thisSite()), shared: { site, relay: builtInRelayOf(site) } };
}
