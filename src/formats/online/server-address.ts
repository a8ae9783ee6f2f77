import * as v from 'valibot';
import { excerpt, FormatError } from '../problem.ts';
import { MAX_RELAY_LENGTH } from '../stored/settings.ts';
import { normalised } from '../text.ts';

/**
 * A server's address, ending in a slash. One that is typed with ws, with no scheme, or with the path of
 * its socket will do. Earlier releases had their socket at `mqtt`, and that may be in the settings.
 */
export function parseServerAddress(typed: string): string {
  const text = normalised(typed.slice(0, 2 * MAX_RELAY_LENGTH)).trim();
  const address = text.includes('://') ? text.replace(/^ws/i, 'http') : `https://${text}`;
  const refusal = new FormatError({ code: 'badServer', text: excerpt(text) });
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    throw refusal;
  }
  // Everyone who is invited gets the address, so it must hold no password.
  const isPlain = /^https?:$/.test(url.protocol) && !url.username && !url.password;
  if (!isPlain || /\s/.test(text) || url.href.length > MAX_RELAY_LENGTH) throw refusal;
  return url.origin + url.pathname.replace(/(\/(socket|mqtt|index\.html))?\/*$/, '/');
}

export const socketOf = (server: string): string => `${server.replace(/^http/, 'ws')}socket`;

export const isLoopback = (address: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);

/** Gives back the address, unless a browser would refuse to open it from `page`. */
export function checkReachable(address: string, page: string): string {
  if (page.startsWith('https:') && address.startsWith('http:') && !isLoopback(address)) {
    throw new FormatError({ code: 'insecureServer', text: new URL(address).host });
  }
  return address;
}

/** What a site's `relay.json` says. A static host serves the build's own, which says that it has none. */
const SiteSchema = v.fallback(
  v.object({
    hasServer: v.boolean(),
    /** Where other devices can reach the site, if it is served to any. */
    sites: v.array(v.pipe(v.string(), v.url(), v.startsWith('http'))),
  }),
  { hasServer: false, sites: [] },
);

export const parseSite = (json: unknown) => v.parse(SiteSchema, json);
