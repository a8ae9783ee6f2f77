import { networkInterfaces } from 'node:os';

const isLoopback = (host) => host.startsWith('127.') || host === '[::1]';

function hostsOf({ address, family }) {
  if (address !== '0.0.0.0' && address !== '::')
    return [family === 'IPv6' ? `[${address}]` : address];
  return Object.values(networkInterfaces())
    .flat()
    .filter((each) => each.family === 'IPv4')
    .map((each) => each.address);
}

const siteAt = (server) => (host) => `http://${host}:${server.address().port}/`;

/** Every address at which a listening server answers. */
export const sitesOf = (server) => hostsOf(server.address()).map(siteAt(server));

/** Those that another device can use. A home network's comes before a container's or a tunnel's. */
export const sharedSitesOf = (server) =>
  hostsOf(server.address())
    .filter((host) => !isLoopback(host))
    .sort((a, b) => b.startsWith('192.168.') - a.startsWith('192.168.'))
    .map(siteAt(server));
