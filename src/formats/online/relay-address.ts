import * as v from 'valibot';
import { excerpt, FormatError } from '../problem.ts';
import { MAX_RELAY_LENGTH } from '../stored/settings.ts';
import { normalised } from '../text.ts';

/** The WebSocket address of an MQTT broker. One that is typed with http, or with no scheme, will do. */
export function parseRelayAddress(typed: string): string {
  const text = normalised(typed.slice(0, 2 * MAX_RELAY_LENGTH)).trim();
  const address = text.includes('://') ? text.replace(/^http/i, 'ws') : `wss://${text}`;
  const refusal = new FormatError({ code: 'badRelay', text: excerpt(text) });
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    throw refusal;
  }
  // Everyone who is invited gets the address, so it must hold no password.
  const isPlain = /^wss?:$/.test(url.protocol) && !url.username && !url.password && !url.hash;
  if (!isPlain || /\s/.test(text) || url.href.length > MAX_RELAY_LENGTH) throw refusal;
  return url.href;
}

export const isLoopback = (address: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);

/** Gives back the address, unless a browser would refuse to open it from `page`. */
export function checkReachable(address: string, page: string): string {
  if (page.startsWith('https:') && address.startsWith('ws:') && !isLoopback(address)) {
    throw new FormatError({ code: 'insecureRelay', text: new URL(address).host });
  }
  return address;
}

/** What a site's `relay.json` says. A static host serves the build's own, which says that it has none. */
const SiteRelaySchema = v.fallback(
  v.object({
    hasRelay: v.boolean(),
    /** Where other devices can reach the site, if it is served to any. */
    sites: v.array(v.pipe(v.string(), v.url(), v.startsWith('http'))),
  }),
  { hasRelay: false, sites: [] },
);

export const parseSiteRelay = (json: unknown) => v.parse(SiteRelaySchema, json);
