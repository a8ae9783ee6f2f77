import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Logger } from 'pino';
import { logFault } from '../log.ts';

type Routes = Hono<{ Bindings: HttpBindings }>;

/** Answers Node's requests by the first of `routes` that knows the path. Pages of `origins` may read the answers. */
export function listenerOf(routes: Routes[], origins: string[], log: Logger): RequestListener {
  const app: Routes = new Hono();
  if (origins.length > 0) app.use(cors({ origin: origins }));
  for (const each of routes) app.route('/', each);
  app.onError((error, context) => {
    logFault(log, error, 'A request failed');
    return context.text('The server failed.', 500);
  });
  // By default it replaces the global Request and Response, which Vite and the tests use too.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return (request, response) => {
    // Node goes on through the requests that it has read from a connection that has been dropped.
    if (!request.socket.destroyed) void listener(request, response);
  };
}
