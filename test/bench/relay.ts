// Many rooms on each kind of relay. Every room repeats the packets of a real match, in size and timing.
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import * as v from 'valibot';
import { scripted } from '../netcode/device.ts';
import { Table } from '../netcode/table.ts';
import { topicOf } from '../relays/client.js';
import { clientOf, SERVERS, stopAll, type RelayNode } from '../relays/servers.ts';
import { defineBench, progress, quantile, rounded, wholeNumber } from './bench.ts';

const NAMES = Object.keys(SERVERS) as (keyof typeof SERVERS)[];
/** With the time of its actions, a piece takes about half a second. */
const THINKING_TICKS = 20;
const LAST_PACKET_MS = 2000;
const MS_A_CLOCK_TICK = 10;

/** By seat, what the shipped `Room` sends while two quick players play Lines. */
function recordTraffic(seconds: number): { at: number; bytes: number }[][] {
  const hands = () => scripted(Infinity, THINKING_TICKS);
  const table = new Table({ options: { to: 5 }, hands: [hands, hands] }).start();
  const began = table.network.time;
  const sent = table.run(1000 * seconds).network.sent.filter(({ time }) => time > began);
  return [0, 1].map((seat) =>
    sent
      .filter(({ topic }) => topic === String(seat))
      .map(({ time, packet }) => ({ at: time - began, bytes: packet.length })),
  );
}

/** Summed over a relay's processes, as Linux reports them. */
function usageOf(nodes: RelayNode[]) {
  const total = { cpuMs: 0, peakMB: 0 };
  for (const { program } of nodes) {
    const read = (name: string) => readFileSync(`/proc/${program.pid}/${name}`, 'utf8');
    const [user, system] = read('stat').split(') ')[1].split(' ').slice(11);
    total.cpuMs += MS_A_CLOCK_TICK * (Number(user) + Number(system));
    total.peakMB += Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1]) / 1000;
  }
  return total;
}

async function hold(nodes: RelayNode[], rooms: number, traffic: ReturnType<typeof recordTraffic>) {
  const delays: number[] = [];
  const players = [];
  for (let index = 0; index < 2 * rooms; index++) {
    const [room, seat] = [index >> 1, index % 2];
    // In a cluster, the players of a room are on different nodes.
    const client = await clientOf(nodes[index % nodes.length]).connect();
    await client.subscribe(topicOf(room, 1 - seat));
    client.on('publish', ({ payload }) => delays.push(performance.now() - payload.readDoubleBE()));
    players.push({ client, room, seat });
  }
  const bytesOf = ({ client: { stream } }) => stream.bytesRead + stream.bytesWritten;
  const [before, bytesBefore, began] = [usageOf(nodes), players.map(bytesOf), performance.now()];
  await Promise.all(
    players.map(async ({ client, room, seat }) => {
      // Real rooms do not start in step.
      const start = began + (1000 * room) / rooms;
      for (const { at, bytes } of traffic[seat]) {
        await wait(start + at - performance.now());
        const payload = Buffer.alloc(bytes);
        payload.writeDoubleBE(performance.now());
        client.publish(topicOf(room, seat), payload);
      }
    }),
  );
  const [after, ms] = [usageOf(nodes), performance.now() - began];
  await wait(LAST_PACKET_MS);
  for (const { client } of players) client.close();
  const packets = rooms * traffic.flat().length;
  return {
    packets,
    lost: packets - delays.length,
    medianMs: rounded(quantile(delays, 0.5)),
    p99Ms: rounded(quantile(delays, 0.99)),
    worstMs: rounded(quantile(delays, 1)),
    cores: rounded((after.cpuMs - before.cpuMs) / ms),
    peakMB: Math.round(after.peakMB),
    mostBytes: Math.max(...players.map((player, i) => bytesOf(player) - bytesBefore[i])),
  };
}

export const bench = defineBench(
  {
    rooms: wholeNumber(200, 1, 900),
    seconds: wholeNumber(30, 1, 120),
    only: v.optional(v.picklist(NAMES, `one of ${NAMES.join(', ')}`)),
  },
  async ({ rooms, seconds, only }) => {
    const traffic = recordTraffic(seconds);
    const servers = {};
    for (const name of only ? [only] : NAMES) {
      progress(`${name}: ${rooms} rooms for ${seconds} s`);
      const nodes = await SERVERS[name]();
      try {
        const { mostBytes, ...figures } = await hold(nodes, rooms, traffic);
        servers[name] = { ...figures, playerBytesASecond: Math.round(mostBytes / seconds) };
      } finally {
        await stopAll(nodes);
      }
    }
    const playerPacketsASecond = rounded(traffic.flat().length / 2 / seconds);
    return { rooms, seconds, playerPacketsASecond, servers };
  },
);
