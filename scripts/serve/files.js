import { existsSync } from 'node:fs';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/** A request listener that serves the built app in `folder`. */
export function serveFiles(folder) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built app in ${folder}. Run "npm run build" first.`);
  }
  const compress = compression();
  // `dev` reads the disk at each request and sends no-cache, so a new build is seen at once.
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // Nothing here is fetched in parts, and sirv throws on a backward range.
    delete request.headers.range;
    // Without this, a shared cache could hand a gzipped file to a client that cannot unpack it.
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => send(request, response));
  };
}
