import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Connections } from '../../../server/http/connections.ts';
import { filesIn } from '../../../server/http/files.ts';
import { listenerOf } from '../../../server/http/listener.ts';
import { statusOf } from '../../../server/http/status.ts';
import { DEFAULT_LIMITS, type Limits } from '../../../server/limits.ts';
import { openLog } from '../../../server/log.ts';
import { BOT_WORKER } from '../../../server/package.ts';
import type { Service } from '../../../server/peer.ts';
import { attachSockets } from '../../../server/sockets/upgrade.ts';

export const BUILD = resolve(import.meta.dirname, '../../..', process.env.OCHIMONO_DIST || 'dist');

const HOST = '127.0.0.1';
/** Nothing is served outside it, so an absolute path in the app fails the tests. */
const FOLDER = '/games/ochimono/';

const policy = { limits: DEFAULT_LIMITS, origins: [], trustsProxy: false };
const log = openLog().child({}, { level: 'warn' });

const withinFolder = (path = '') => (path.startsWith(FOLDER) ? path.slice(FOLDER.length - 1) : '');

/** The production build on a free loopback port, which it keeps when restarted. */
export class Site {
  /** The paths asked for so far. */
  readonly requests: string[] = [];
  #port = 0;
  #build = '';
  #dataFolder?: string;
  #rooms?: { service: Service; detach: () => Promise<void>; origins: string[] };
  #answer!: RequestListener;
  #server = createServer((request, response) => {
    this.requests.push(request.url ?? '');
    request.url = withinFolder(request.url);
    if (request.url) this.#answer(request, response);
    else response.writeHead(404).end();
  });
  #connections = new Connections(this.#server, policy, log);

  constructor(build = BUILD) {
    this.deploy(build);
  }

  /** The full address of a route such as `#/settings`. */
  url(route = ''): string {
    return `http://${HOST}:${this.#port}${FOLDER}${route}`;
  }

  /** Serves another build from now on, as a deployment would. */
  deploy(build: string): void {
    if (!existsSync(join(build, 'index.html'))) {
      throw new Error(`There is no built app in ${build}. Run "npm run build" first.`);
    }
    this.#build = build;
    this.#route();
  }

  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, HOST), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  /** Without this it is a static host. Its rooms outlast `stopRooms`, but not `stop`. */
  async startRooms(origins: string[] = [], limits: Partial<Limits> = {}): Promise<void> {
    // Most tests need no database, so they do not load one.
    const { openService } = await import('../../../server/service.ts');
    const dataFolder = (this.#dataFolder ??= mkdtempSync(join(tmpdir(), 'ochimono-data-')));
    const service = await openService({
      ...policy,
      limits: { ...DEFAULT_LIMITS, ...limits },
      origins,
      dataFolder,
      log,
      botWorker: BOT_WORKER,
    });
    const connections = this.#connections;
    const path = `${FOLDER}socket`;
    const detach = attachSockets(this.#server, {
      service,
      connections,
      policy: { ...policy, origins },
      log,
      path,
    });
    this.#rooms = { service, detach, origins };
    this.#route();
  }

  async stopRooms(): Promise<void> {
    const rooms = this.#rooms;
    this.#rooms = undefined;
    this.#route();
    await rooms?.detach();
    await rooms?.service.close();
  }

  async stop(): Promise<void> {
    await this.stopRooms();
    if (this.#dataFolder) rmSync(this.#dataFolder, { recursive: true, force: true });
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#connections.dropAll();
    await closed;
  }

  #route(): void {
    const status = statusOf(this.#rooms?.service, () => this.#server.address() as AddressInfo);
    this.#answer = listenerOf([status, filesIn(this.#build)], this.#rooms?.origins ?? [], log);
  }
}
