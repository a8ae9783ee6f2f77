import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { LOOPBACK } from './configuration.ts';

/** One address for several nodes. It deals connections out in turn, and does not check who is alive. */
export async function startBalancer(addresses: string[]): Promise<string> {
  const ports = addresses.map((address) => Number(new URL(address).port));
  let turn = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const node = connect({ host: LOOPBACK, port: ports[turn++ % ports.length], noDelay: true });
    for (const [from, to] of [
      [client, node],
      [node, client],
    ]) {
      from.pipe(to);
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, LOOPBACK).unref(), 'listening');
  const address = new URL(addresses[0]);
  address.port = String((server.address() as AddressInfo).port);
  return address.href;
}
