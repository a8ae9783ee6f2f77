import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isLoopback = (host: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

function hostsOf({ address, family }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::')
    return [family === 'IPv6' ? `[${address}]` : address];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((each) => each.family === 'IPv4')
    .map((each) => each.address);
}

const siteAt = (port: number) => (host: string) => `http://${host}:${port}/`;

/** Every address at which a listening server answers. */
export const sitesOf = (address: AddressInfo): string[] =>
  hostsOf(address).map(siteAt(address.port));

const isAtHome = (host: string) => Number(host.startsWith('192.168.'));

/** Those that another device can use. A home network's comes before a container's or a tunnel's. */
export const sharedSitesOf = (address: AddressInfo): string[] =>
  hostsOf(address)
    .filter((host) => !isLoopback(host))
    .sort((a, b) => isAtHome(b) - isAtHome(a))
    .map(siteAt(address.port));
