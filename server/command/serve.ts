import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sharedSitesOf, sitesOf } from '../http/sites.ts';
import { startServer, type RunningServer } from '../http/server.ts';
import { openLog } from '../log.ts';
import { APP, BOT_WORKER, VERSION } from '../package.ts';
import { openService } from '../service.ts';
import type { Options } from './options.ts';

function explain({ code }: NodeJS.ErrnoException, { host, port }: Options): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    default:
      return `Cannot listen on ${host} (${code}). --host takes an address of this computer.`;
  }
}

function greeting({ address }: RunningServer, hasRooms: boolean): string {
  const lines = sitesOf(address).map((site) => `Ochimono is at ${site}`);
  const shared = sharedSitesOf(address).at(0);
  if (shared) {
    lines.push('Another device can play there, but it needs HTTPS to install or play offline.');
    if (hasRooms) lines.push(`To open a room on a projector, go to ${shared}#/friend`);
  }
  return lines.join('\n');
}

/** The listeners stay, because npm passes on a Ctrl-C that the terminal has already sent. */
const nextSignal = () =>
  new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

/** Serves until the process is told to stop. */
export async function serve(options: Options): Promise<void> {
  if (!existsSync(join(APP, 'index.html'))) {
    throw new Error(`There is no built app in ${APP}. Run "npm run build" first.`);
  }
  const { dataFolder, databaseUrl, hasRooms } = options;
  const log = openLog();
  const service = hasRooms
    ? await openService({ ...options, log, botWorker: BOT_WORKER })
    : undefined;
  const server = await startServer({ ...options, folder: APP, service, log }).catch(
    async (cause: Error) => {
      await service?.close();
      throw new Error(explain(cause, options), { cause });
    },
  );
  const signal = nextSignal();
  const data = hasRooms ? (databaseUrl ? 'PostgreSQL' : dataFolder) : undefined;
  log.info({ version: VERSION, port: server.address.port, data }, 'Started');
  console.log(greeting(server, hasRooms));

  log.info({ signal: await signal }, 'Stopping');
  await server.stop();
  await service?.close();
}
