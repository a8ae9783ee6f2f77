import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { newSeed } from '../src/catalogue/variant.ts';
import { apiRoutes } from './api/routes.ts';
import { Backend } from './backend.ts';
import { BotPool } from './bots/pool.ts';
import { Bus } from './cluster/bus.ts';
import { Cluster } from './cluster/cluster.ts';
import { BEAT_MS } from './cluster/roll-call.ts';
import { logFault } from './log.ts';
import { metricsRoutes } from './metrics.ts';
import type { Service } from './peer.ts';
import { Signatures } from './players/signatures.ts';
import type { Policy } from './policy.ts';
import { TURN_MS } from './rooms/rooms.ts';
import { openDatabase, reasonOf, type Location } from './store/location.ts';
import { Writer, type Defer } from './store/writer.ts';

export interface ServiceOptions extends Policy, Location {
  /** With one, other processes may serve the same site. */
  natsUrl?: string;
  log: Logger;
  /** The built `server/bots/worker.ts`. */
  botWorker: URL;
}

/** How long a process that is told to stop waits for a database that is down. */
const LAST_WRITE_MS = 15_000;

/** A write that keeps failing does not keep the process from stopping. */
const defer: Defer = (run, ms) => void (ms ? setTimeout(run, ms).unref() : setImmediate(run));

/** The backend and the API, on the real clock, database and NATS. */
export async function openService(options: ServiceOptions): Promise<Service> {
  const { natsUrl, log, botWorker, limits } = options;
  const db = await openDatabase(options);
  const bus = natsUrl
    ? await Bus.open(natsUrl).catch((error: Error) =>
        db.destroy().then(() => Promise.reject(error)),
      )
    : undefined;
  const pool = new BotPool(botWorker, (error) => logFault(log, error, 'A bot failed'));
  const shared = {
    db,
    log,
    limits,
    now: Date.now,
    signatures: new Signatures(db, limits, Date.now),
  };
  let isClosing = false;

  function start() {
    const writer = new Writer(db, defer, (error) =>
      log.error({ cause: reasonOf(error) }, 'The database refuses writes'),
    );
    const cluster = bus && new Cluster(bus, db, writer, () => backend, startAfresh);
    const backend: Backend = new Backend({ ...shared, writer, cluster, newSeed, ask: pool.ask });
    return { writer, cluster, backend };
  }

  function startAfresh(): void {
    if (isClosing) return;
    log.warn('The other processes took this one for dead, so it starts afresh');
    running.cluster?.stop();
    running.backend.dropAll();
    running = start();
  }

  let running = start();
  const timers = [
    setInterval(() => running.backend.update(), TURN_MS),
    setInterval(() => running.cluster?.beat(), BEAT_MS),
  ];
  return {
    connect: (peer) => running.backend.connect(peer),
    routes: metricsRoutes(() => running).route('/', apiRoutes({ ...shared, policy: options })),
    async isHealthy() {
      await sql`select 1`.execute(db);
      return !running.writer.isFailing && running.cluster?.isInTouch !== false;
    },
    async close() {
      const { backend, cluster, writer } = running;
      isClosing = true;
      timers.forEach(clearInterval);
      backend.rooms.shelve();
      cluster?.resign();
      const patience = new AbortController();
      await Promise.race([writer.settled, sleep(LAST_WRITE_MS, null, patience).catch(() => null)]);
      patience.abort();
      cluster?.stop();
      await Promise.all([pool.close(), bus?.close(), db.destroy()]);
    },
  };
}
