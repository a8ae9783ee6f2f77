// The real API and a real database, for the tests of sync that run in a browser. They can also do to it what
// only an operator, a failing disk or the passing of time could.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { pino } from 'pino';
import { apiRoutes } from '../../server/api/routes.ts';
import { restore } from '../../server/command/backups.ts';
import { DEFAULT_LIMITS } from '../../server/limits.ts';
import { Signatures } from '../../server/players/signatures.ts';
import { copyDatabase } from '../../server/store/backup.ts';
import { openSqlite } from '../../server/store/database.ts';

const FIXTURES = fileURLToPath(new URL('../fixtures/server', import.meta.url));

const backups = [];
let [db, api, aheadMs] = [undefined, undefined, 0];

async function copyOf(from) {
  const copy = await openSqlite(':memory:');
  if (from) await copyDatabase(from, copy);
  return copy;
}

function serve(changed = {}) {
  const [limits, now] = [
    { ...DEFAULT_LIMITS, playerRequests: 10_000, ...changed },
    () => Date.now() + aheadMs,
  ];
  const policy = { origins: [], trustsProxy: false, limits };
  api = apiRoutes({
    db,
    signatures: new Signatures(db, limits, now),
    policy,
    log: pino({ enabled: false }),
    now,
  });
}

const CONTROLS = {
  backUp: async () => backups.push(await copyOf(db)) - 1,
  /** Without a backup it starts empty. */
  async restore(backup) {
    await db?.destroy();
    db = await copyOf(backups[backup]);
    serve();
  },
  /** Gives the version of each released database. */
  versions: () => readdirSync(FIXTURES),
  async restoreReleased(version) {
    await CONTROLS.restore();
    await restore(db, join(FIXTURES, version, 'ochimono.db'));
  },
  limit: serve,
  wait: (ms) => void (aheadMs += ms),
  rows: (table) => db.selectFrom(table).selectAll().execute(),
  async alter(table, key, fields) {
    await db
      .updateTable(table)
      .set(fields)
      .where((eb) => eb.and(key))
      .execute();
  },
};

const app = new Hono()
  .all('/api/*', (context) => api.fetch(context.req.raw, context.env))
  .post('/operator/:name', async ({ req, json }) =>
    json((await CONTROLS[req.param('name')](...(await req.json()))) ?? null),
  );
const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });

/** For the test runner's own server. */
export function middleware(context, next) {
  if (!/^\/(api|operator)\//.test(context.path)) return next();
  context.respond = false;
  return listener(context.req, context.res);
}
