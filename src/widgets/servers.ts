// Which server this site uses, and which others it may contact.
import { isLoopback, parseServerAddress, parseSite } from '../formats/online/server-address.ts';
import { FormatError, orRefusal } from '../formats/problem.ts';
import { settings } from '../storage/settings.ts';

export const thisSite = (): string => new URL('./', location.href).href;

/** Named in Settings, or else when the site was built. */
export function namedServers(): string[] {
  return [settings.value.relay, String(import.meta.env.OCHIMONO_RELAY ?? '')].flatMap((typed) => {
    const address = typed && orRefusal(() => parseServerAddress(typed));
    return !address || address instanceof FormatError ? [] : address;
  });
}

/** Where the player's name, ratings and rankings are. */
export const ownServer = (): string => namedServers().at(0) ?? thisSite();

export const isOwnServer = (address: string): boolean =>
  new URL(address).host === location.host || namedServers().includes(address);

export interface Site {
  hasServer: boolean;
  /** The address that links are to have. One to this device's own would be of no use on another. */
  shared: string;
}

/** Null if the site does not answer, or a proxy answers that it is down. */
export async function askSite(): Promise<Site | null> {
  const response = await fetch('./relay.json', { cache: 'no-store' }).catch(() => null);
  if (!response || response.status >= 500) return null;
  const { hasServer, sites } = parseSite(await response.json().catch(() => null));
  return { hasServer, shared: (isLoopback(thisSite()) && sites.at(0)) || thisSite() };
}
