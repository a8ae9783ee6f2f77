// The built server in a process of its own, with every player in this one. It reads Linux's /proc.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '../../src/engine/table.ts';
import { makeKey } from '../../src/formats/online/keys.ts';
import { until } from '../browsers/until.ts';
import { spawnServer } from '../support/server-process.ts';
import { defineBench, progress, quantile, rounded, wholeNumber } from './bench.ts';
import { Player } from './server/player.ts';

const COMMAND = join(import.meta.dirname, '../../lib/ochimono.js');
/** Each player is updated once in so many turns of 2 ms, so that they do not all send at one moment. */
const TURNS = 25;
const LIMITS = ['addressConnections', 'players', 'rooms'].flatMap((name) => [
  '--limit',
  `${name}=100000`,
]);

function usageOf(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11, 13);
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
  return {
    cpuSeconds: (Number(user) + Number(system)) / 100,
    peakMb: Math.round(Number(peakKb) / 1024),
  };
}

/** Has every match of the room played again when it ends, and notes how long each attack takes. */
async function openRoom(url: string, seats: number, all: Player[], delays: number[]) {
  const key = makeKey();
  const players: Player[] = [];
  while (players.length < seats) {
    const player = new Player(
      url,
      key,
      players.length === 0 ? { to: seats === 2 ? 7 : 1 } : undefined,
    );
    player.onAttack = (from) => {
      const sentAt = players[from].sent.get(player.client.match!.seat!)?.shift();
      if (sentAt) delays.push(performance.now() - sentAt);
    };
    players.push(player);
    all.push(player);
    while (!player.client.me) await sleep(5);
  }
  const [{ client: host }] = players;
  return () => {
    if (host.me?.match) return;
    const { revision } = host.room!;
    for (const { client } of players)
      if (!client.me?.isReady) client.send({ type: 'ready', revision });
    if (host.members.every(({ isReady }) => isReady)) host.send({ type: 'start', revision });
  };
}

async function measure(rooms: number, seats: number, seconds: number) {
  const data = mkdtempSync(join(tmpdir(), 'ochimono-bench-'));
  const server = await spawnServer([COMMAND, '--port', '0', '--data', data, ...LIMITS]);
  const [players, delays, starters]: [Player[], number[], (() => void)[]] = [[], [], []];
  let turn = 0;
  const timers = [
    setInterval(() => {
      for (let at = turn++ % TURNS; at < players.length; at += TURNS) players[at].update();
    }, 2),
    setInterval(() => starters.forEach((start) => start()), 1000),
  ];
  try {
    const opening = Array.from({ length: rooms }, async (_, room) => {
      await sleep(20 * room);
      starters.push(await openRoom(server.url, seats, players, delays));
    });
    await Promise.all(opening);
    await until('every match', () => players.every((player) => player.isPlaying));
    progress(`${players.length} are playing in rooms of ${seats}`);
    const read = () => ({
      ...usageOf(server.pid),
      up: sumOf(players.map(({ bytes }) => bytes.up)),
      down: sumOf(players.map(({ bytes }) => bytes.down)),
      own: process.cpuUsage().user + process.cpuUsage().system,
    });
    const before = read();
    delays.length = 0;
    const playing: number[] = [];
    for (let second = 0; second < seconds; second++) {
      await sleep(1000);
      playing.push(players.filter((player) => player.isPlaying).length);
    }
    const after = read();
    const aSecond = (name: keyof typeof after) => (after[name] - before[name]) / seconds;
    return {
      players: players.length,
      meanPlaying: Math.round(sumOf(playing) / seconds),
      attacks: delays.length,
      attackMs: Object.fromEntries(
        [50, 99, 100].map((percent) => [percent, rounded(quantile(delays, percent / 100), 1)]),
      ),
      serverCores: rounded(aSecond('cpuSeconds'), 3),
      serverPeakMb: after.peakMb,
      bytesASecondEach: {
        up: Math.round(aSecond('up') / players.length),
        down: Math.round(aSecond('down') / players.length),
      },
      refused: server.printed.stderr.split('A seat was refused').length - 1,
      playersCores: rounded(aSecond('own') / 1e6),
    };
  } finally {
    timers.forEach(clearInterval);
    for (const player of players) player.close();
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

export const bench = defineBench(
  { players: wholeNumber(1000, 2), seconds: wholeNumber(90) },
  async ({ players, seconds }) => {
    const duels = await measure(Math.floor(players / 2), 2, seconds);
    const roomOf32 = await measure(1, 32, Math.ceil(seconds / 3));
    return { duels, roomOf32, isMet: duels.attackMs[99] <= 50 && duels.serverPeakMb < 500 };
  },
);
