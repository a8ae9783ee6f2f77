// Lets the same tests run on SQLite and on PostgreSQL.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe } from 'node:test';
import { openPostgres, openSqlite } from '../../server/store/database.ts';
import type { Location } from '../../server/store/location.ts';
import type { Database } from '../../server/store/tables.ts';
import { lacking, startPostgres } from './daemons.ts';

let postgres: ReturnType<typeof startPostgres> | undefined;
let isOnPostgres = false;
const cleanUps: (() => unknown)[] = [];

const makePostgres = async () => (await (postgres ??= startPostgres())).makeDatabase();

export function describeOnBoth(name: string, tests: () => void): void {
  for (const kind of ['SQLite', 'PostgreSQL']) {
    describe(`${name}, on ${kind}`, { skip: kind === 'PostgreSQL' && lacking('postgres') }, () => {
      before(() => void (isOnPostgres = kind === 'PostgreSQL'));
      after(() => void (isOnPostgres = false));
      afterEach(async () => {
        for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
      });
      tests();
    });
  }
}

/** Within `describeOnBoth`, it runs when the test ends, before those that were given earlier. */
export const atEnd = (cleanUp: () => unknown): void => void cleanUps.push(cleanUp);

/** An empty one, of the kind that the test is running on. Outside `describeOnBoth` that is SQLite. */
export async function openTestDatabase(): Promise<Database> {
  if (!isOnPostgres) return openSqlite(':memory:');
  const db = await openPostgres(await makePostgres());
  atEnd(() => db.destroy());
  return db;
}

/** A place for a database of that kind, with a folder for other files. */
export async function makeLocation(): Promise<Location> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'ochimono-data-'));
  atEnd(() => rmSync(dataFolder, { recursive: true, force: true }));
  return { dataFolder, databaseUrl: isOnPostgres ? await makePostgres() : undefined };
}
