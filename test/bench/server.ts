// The built server in a process of its own, with every player in this one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '../../src/engine/table.ts';
import { until } from '../browsers/until.ts';
import { startNats, startPostgres } from '../support/daemons.ts';
import { spawnServer } from '../support/server-process.ts';
import { defineBench, progress, quantile, rounded, wholeNumber } from './bench.ts';
import { Table, type Tally } from './server/table.ts';
import { cpuSecondsOf, peakMbOf } from './usage.ts';

const COMMAND = join(import.meta.dirname, '../../lib/ochimono.js');
/** Each room is updated once in so many turns of 2 ms, so that they do not all send at one moment. */
const TURNS = 25;
const LIMITS = ['addressConnections', 'players', 'rooms'].flatMap((name) => [
  '--limit',
  `${name}=100000`,
]);

/** More than one process needs PostgreSQL, which then waits for the disk as it usually does, and NATS. */
async function startShared() {
  const [postgres, nats] = [await startPostgres([]), await startNats()];
  return {
    postgres,
    nats,
    env: { DATABASE_URL: await postgres.makeDatabase(), NATS_URL: nats.url },
  };
}

async function measure(rooms: number, seats: number, seconds: number, processes = 1) {
  const data = mkdtempSync(join(tmpdir(), 'ochimono-bench-'));
  const shared = processes > 1 ? await startShared() : undefined;
  const env = { ...process.env, ...shared?.env };
  const start = () => spawnServer([COMMAND, '--port', '0', '--data', data, ...LIMITS], { env });
  const servers = await Promise.all(Array.from({ length: processes }, start));
  const urls = servers.map(({ url }) => url);
  const tally: Tally = { attacks: [], absences: 0 };
  const tables = Array.from({ length: rooms }, () => new Table(seats, tally));
  let turn = 0;
  const timer = setInterval(() => {
    for (let at = turn++ % TURNS; at < rooms; at += TURNS) tables[at].update();
  }, 2);
  const playing = () => tables.filter((table) => table.isPlaying).length;
  const read = () => {
    const bytes = tables.flatMap((table) => table.bytes);
    const { user, system } = process.cpuUsage();
    const [up, down] = (['up', 'down'] as const).map((way) =>
      sumOf(bytes.map((each) => each[way])),
    );
    return {
      cpuSeconds: sumOf(servers.map(({ pid }) => cpuSecondsOf(pid))),
      peakMb: Math.max(...servers.map(({ pid }) => peakMbOf(pid))),
      postgres: shared ? cpuSecondsOf(shared.postgres.pid) : 0,
      nats: shared ? cpuSecondsOf(shared.nats.pid) : 0,
      up,
      down,
      own: (user + system) / 1e6,
      time: performance.now(),
    };
  };
  try {
    await Promise.all(
      tables.map((table, at) =>
        sleep(20 * at).then(() => table.open(at % 2 ? urls : urls.toReversed())),
      ),
    );
    await until('every match', () => playing() === rooms);
    progress(`${rooms * seats} are playing in rooms of ${seats}`);
    const before = read();
    tally.attacks.length = 0;
    const samples: number[] = [];
    while (samples.length < seconds) samples.push(await sleep(1000).then(playing));
    const after = read();
    const aSecond = (name: keyof typeof after) =>
      (1000 * (after[name] - before[name])) / (after.time - before.time);
    const { attacks, absences } = tally;
    return {
      players: rooms * seats,
      meanPlaying: Math.round((seats * sumOf(samples)) / seconds),
      attacks: attacks.length,
      attackMs: {
        median: rounded(quantile(attacks, 0.5), 1),
        p99: rounded(quantile(attacks, 0.99), 1),
        most: rounded(quantile(attacks, 1), 1),
      },
      serverCores: rounded(aSecond('cpuSeconds'), 3),
      serverPeakMb: after.peakMb,
      bytesASecondEach: {
        up: Math.round(aSecond('up') / rooms / seats),
        down: Math.round(aSecond('down') / rooms / seats),
      },
      absences,
      refused: sumOf(
        servers.map(({ printed }) => printed.stderr.split('A seat was refused').length - 1),
      ),
      playersCores: rounded(aSecond('own')),
      ...(shared && {
        postgresCores: rounded(aSecond('postgres'), 3),
        natsCores: rounded(aSecond('nats'), 3),
      }),
    };
  } finally {
    clearInterval(timer);
    for (const table of tables) table.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(data, { recursive: true, force: true });
  }
}

export const bench = defineBench(
  { players: wholeNumber(1000, 2), seconds: wholeNumber(120), processes: wholeNumber(1) },
  async ({ players, seconds, processes }) => {
    const duels = await measure(Math.floor(players / 2), 2, seconds, processes);
    const roomOf32 = await measure(1, 32, Math.ceil(seconds / 2), processes);
    const { attackMs, serverPeakMb, absences, refused } = duels;
    return {
      duels,
      roomOf32,
      isMet: attackMs.p99 <= 50 && serverPeakMb < 500 && absences + refused === 0,
    };
  },
);
