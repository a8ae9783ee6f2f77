import type { AddressInfo } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { Service } from '../peer.ts';
import { isLocal } from './caller.ts';
import { sharedSitesOf } from './sites.ts';

const FRESH = { 'Cache-Control': 'no-store' };

/** What the server says of itself. With no service, the build's own `relay.json` is left to answer. */
export function statusOf(service: Service | undefined, address: () => AddressInfo) {
  const routes = new Hono<{ Bindings: HttpBindings }>();
  routes.get('/healthz', async (context) =>
    !service || (await service.isHealthy().catch(() => false))
      ? context.text('ok', 200, FRESH)
      : context.text('The database or NATS is failing.', 503, FRESH),
  );
  if (service) {
    routes.route('/', service.routes);
    routes.get('/relay.json', (context) => {
      const sites = isLocal(context.env.incoming) ? sharedSitesOf(address()) : [];
      return context.json({ hasServer: true, sites }, 200, FRESH);
    });
  }
  return routes;
}
