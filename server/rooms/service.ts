import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { newSeed } from '../../src/catalogue/variant.ts';
import { BotPool } from '../bots/pool.ts';
import { logFault } from '../log.ts';
import type { Service } from '../peer.ts';
import { openDatabase } from '../store/database.ts';
import { Store } from '../store/store.ts';
import { Writer, type Defer } from '../store/writer.ts';
import { Door, type HourlyLimits } from './door.ts';
import { Rooms, TURN_MS } from './rooms.ts';

export interface ServiceOptions {
  /** It is made if it is not there. */
  dataFolder: string;
  log: Logger;
  /** The built `server/bots/worker.ts`. */
  botWorker: URL;
  /** `bots` is for all rooms together, counted as the weakest bot. */
  limits: HourlyLimits & { bots: number };
}

/** A write that keeps failing does not keep the process from stopping. */
const defer: Defer = (run, ms) => void (ms ? setTimeout(run, ms).unref() : setImmediate(run));

async function databaseIn(folder: string) {
  try {
    // It holds the keys of rooms.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await openDatabase(join(folder, 'ochimono.db'));
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot keep data in ${folder}: ${why}. Choose another folder with --data.`, {
      cause,
    });
  }
}

/** The rooms, on the real clock and with the database in a folder. */
export async function openService({
  dataFolder,
  log,
  botWorker,
  limits,
}: ServiceOptions): Promise<Service> {
  const db = await databaseIn(dataFolder);
  const writer = new Writer(db, defer, (error) =>
    log.error({ cause: String(error) }, 'The database refuses writes'),
  );
  const pool = new BotPool(botWorker, (error) => logFault(log, error, 'A bot failed'));
  const grounds = { store: new Store(db, writer), log, ask: pool.ask, now: Date.now, newSeed };
  const rooms = new Rooms(grounds, limits.bots);
  const door = new Door(rooms, limits, log, Date.now);
  const timer = setInterval(() => rooms.update(), TURN_MS);
  return {
    connect: (peer) => door.connect(peer),
    isHealthy: () => Promise.resolve(!writer.isFailing),
    async close() {
      clearInterval(timer);
      rooms.shelve();
      await Promise.all([pool.close(), writer.isFailing || writer.settled]);
      await db.destroy();
    },
  };
}
