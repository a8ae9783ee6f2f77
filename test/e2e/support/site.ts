import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { serveFiles } from '../../../scripts/serve/files.js';
import { attachRelay, describeRelay } from '../../../scripts/serve/relay.js';

export const BUILD = resolve(import.meta.dirname, '../../..', process.env.OCHIMONO_DIST || 'dist');

const HOST = '127.0.0.1';
/** Nothing is served outside it, so an absolute path in the app fails the tests. */
const FOLDER = '/games/ochimono/';

/** The production build on a free loopback port, which it keeps when restarted. */
export class Site {
  /** The paths asked for so far. */
  readonly requests: string[] = [];
  #port = 0;
  #stopRelay?: () => Promise<void>;
  #files: ReturnType<typeof serveFiles>;
  #server = createServer((request, response) => {
    const path = request.url ?? '';
    this.requests.push(path);
    if (this.#stopRelay && path === `${FOLDER}relay.json`) return describeRelay(response, []);
    if (!path.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = path.slice(FOLDER.length - 1);
    this.#files(request, response);
  });

  constructor(build = BUILD) {
    this.#files = serveFiles(build);
  }

  /** The full address of a route such as `#/settings`. */
  url(route = ''): string {
    return `http://${HOST}:${this.#port}${FOLDER}${route}`;
  }

  /** Serves another build from now on, as a deployment would. */
  deploy(build: string): void {
    this.#files = serveFiles(build);
  }

  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, HOST), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  /** Without this it is a static host. */
  async startRelay(): Promise<void> {
    this.#stopRelay = await attachRelay(this.#server, { path: `${FOLDER}mqtt` });
  }

  async stopRelay(): Promise<void> {
    await this.#stopRelay?.();
    this.#stopRelay = undefined;
  }

  async stop(): Promise<void> {
    await this.stopRelay();
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }
}
