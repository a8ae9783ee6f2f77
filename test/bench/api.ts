// The built server on a large database of each kind, asked over HTTP from this process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openPostgres } from '../../server/store/database.ts';
import { openDatabase } from '../../server/store/location.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { makeKey } from '../../src/formats/online/keys.ts';
import { PERIODS, RANKINGS } from '../../src/formats/online/players.ts';
import { Api, makeSecretKey } from '../../src/online/api.ts';
import { until } from '../browsers/until.ts';
import { RealNetwork } from '../netcode/real-network.ts';
import { Call } from '../netcode/stranger.ts';
import { startPostgres } from '../support/daemons.ts';
import { spawnServer } from '../support/server-process.ts';
import { busyPlayer, fill } from './api/fill.ts';
import { defineBench, progress, quantile, rounded, wholeNumber } from './bench.ts';
import { cpuSecondsOf } from './usage.ts';

const COMMAND = join(import.meta.dirname, '../../lib/ochimono.js');
const [SEEKERS, SEEKS_EACH] = [400, 5];

async function time(count: number, ask: () => Promise<unknown>) {
  const times: number[] = [];
  while (times.length < count) {
    const began = performance.now();
    await ask();
    times.push(performance.now() - began);
  }
  const [median, p99, most] = [0.5, 0.99, 1].map((share) => rounded(quantile(times, share), 1));
  return { median, p99, most };
}

/** The server's CPU time for each player who goes through the queue. */
async function costOfSeeking({ url, pid }): Promise<number> {
  const [api, world] = [new Api(url), { network: new RealNetwork(), server: url }];
  const keys = Array.from({ length: SEEKERS }, makeSecretKey);
  for (const [at, key] of keys.entries())
    await api.post(key, { type: 'enrol', name: `Seeker ${at}` });
  const before = cpuSecondsOf(pid);
  for (let round = 0; round < SEEKS_EACH; round++) {
    const seek = () => ({ type: 'seek', game: 'lines', secret: makeKey() }) as const;
    const calls = keys.map(
      (key) => new Call(world, { type: 'seek', signed: api.sign(key, seek()) }),
    );
    await until('every pairing', () => calls.every(({ last }) => last?.type === 'found'));
  }
  return rounded((1000 * (cpuSecondsOf(pid) - before)) / (SEEKERS * SEEKS_EACH));
}

async function measure({ players, matches, requests }, databaseUrl?: string) {
  const dataFolder = mkdtempSync(join(tmpdir(), 'ochimono-bench-'));
  // Filling it takes longer than the server would wait for an answer.
  const db = await (databaseUrl ? openPostgres(databaseUrl, 0) : openDatabase({ dataFolder }));
  if (!databaseUrl) await sql`pragma cache_size = -1000000`.execute(db);
  await fill(db, players, matches, Date.now());
  // PostgreSQL does this by itself while a site grows.
  if (databaseUrl) await sql`vacuum analyze`.execute(db);
  await db.destroy();
  progress('The database is filled');
  const args = [COMMAND, '--port', '0', '--data', dataFolder, '--limit', 'addressRequests=1000000'];
  const server = await spawnServer(args, { env: { ...process.env, DATABASE_URL: databaseUrl } });
  const [api, random] = [new Api(server.url), makeRandom(1, 1)];
  const pick = (values) => values[draw(random, values.length)];
  const name = () => `P${busyPlayer(draw(random, 1e6) / 1e6, players)}`;
  try {
    return {
      rankingMs: await time(requests, () => {
        const offset = draw(random, 5) === 0 ? draw(random, 10_000) : 0;
        const query = `period=${pick(PERIODS)}&player=${name()}&limit=50&offset=${offset}`;
        return api.get(`rankings/${pick(RANKINGS)}?${query}`);
      }),
      playerPageMs: await time(requests, () => {
        const player = `players/${name()}`;
        return Promise.all(['', '/history', '/matches'].map((part) => api.get(player + part)));
      }),
      seekCpuMs: await costOfSeeking(server),
    };
  } finally {
    await server.stop();
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

export const bench = defineBench(
  { players: wholeNumber(100_000), matches: wholeNumber(1_000_000), requests: wholeNumber(2000) },
  async (flags) => {
    const sqlite = await measure(flags);
    const postgres = await measure(flags, await (await startPostgres()).makeDatabase());
    const all = [sqlite, postgres].flatMap((each) => [each.rankingMs, each.playerPageMs]);
    return { sqlite, postgres, isMet: all.every(({ p99 }) => p99 <= 50) };
  },
);
