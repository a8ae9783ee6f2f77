import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { serveStatic } from 'hono/serve-static';

/** The files in `folder`, as they are at each request, so that a new build is seen at once. */
export const filesIn = (folder: string) =>
  new Hono<{ Bindings: HttpBindings }>()
    // What is shared to the app is posted here, and arrives if no service worker is there to take it.
    .post('/', (context) => context.html(readFileSync(join(folder, 'index.html'), 'utf8')))
    .get(
      '*',
      async (context, next) => {
        await next();
        context.header('Cache-Control', 'no-cache');
        // Without this, a shared cache could hand a gzipped file to a client that cannot unpack it.
        context.header('Vary', 'Accept-Encoding');
      },
      compress(),
      etag({ weak: true }),
      serveStatic({
        root: folder,
        join,
        isDir: (path) => existsSync(path) && statSync(path).isDirectory(),
        // The files are small. One that is read whole is closed before a client can abandon it.
        getContent(path, context) {
          if (!existsSync(path)) return Promise.resolve(null);
          const content = readFileSync(path);
          context.header('Content-Length', String(content.length));
          return Promise.resolve(content);
        },
      }),
    );
