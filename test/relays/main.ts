// Plays whole matches through real relays on loopback. Arguments name the checks to run; none means all.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import { App } from '../browsers/app.ts';
import { DRIVERS } from '../browsers/drivers.ts';
import { until } from '../browsers/until.ts';
import { Site } from '../e2e/support/site.ts';
import { startBalancer } from './balancer.ts';
import { nodeOfSeat } from './cluster.ts';
import {
  begin,
  compareResults,
  exchangePieces,
  join,
  NAMING,
  playToResult,
  type Players,
} from './match.ts';
import { SERVERS, stopAll, type RelayNode } from './servers.ts';

const PICTURES = joinPath(import.meta.dirname, '../../test-results/relays');
/** The nodes that are left must first elect leaders for what the dead one led. */
const FAILOVER_TIMEOUT_MS = 90_000;

interface Check {
  engines: [host: string, guest: string];
  start?: () => Promise<RelayNode[]>;
  /** Leaves a match under way. */
  open(players: Players, nodes: RelayNode[]): Promise<void>;
}

const note = (text: string) => console.log(`        ${text}`);

async function beginOn(relay: string, players: Players, naming: keyof typeof NAMING) {
  await NAMING[naming](players[0], relay);
  await join(players, relay);
  await begin(players);
}

async function loseNode(players: Players, nodes: RelayNode[]) {
  await beginOn(await startBalancer(nodes.map(({ address }) => address)), players, 'inSettings');
  await exchangePieces(players);
  const nameOf = (node?: RelayNode) => `node ${nodes.indexOf(node!) + 1}`;
  const [ofHost, ofGuest] = await Promise.all([0, 1].map((seat) => nodeOfSeat(nodes, seat)));
  assert.ok(ofHost && ofGuest && ofHost !== ofGuest, 'The players are not on different nodes.');
  note(`the host is on ${nameOf(ofHost)} and the guest on ${nameOf(ofGuest)}`);

  const killedAt = performance.now();
  await ofGuest.program.kill();
  await until('the guest to reach another node', () => nodeOfSeat(nodes, 1), FAILOVER_TIMEOUT_MS);
  const seconds = ((performance.now() - killedAt) / 1000).toFixed(1);
  note(
    `${nameOf(ofGuest)} was killed, and ${seconds} s later the guest was on ${nameOf(await nodeOfSeat(nodes, 1))}`,
  );
}

const CHECKS: Record<string, Check> = {
  mosquitto: {
    engines: ['chromium', 'chromium'],
    start: SERVERS.mosquitto,
    open: (players, [{ address }]) => beginOn(address, players, 'whenAsked'),
  },
  'nats-cluster': {
    engines: ['chromium', 'chromium'],
    start: SERVERS['nats-cluster'],
    open: loseNode,
  },
  firefox: {
    engines: ['chromium', 'firefox'],
    async open(players) {
      const [host] = players;
      await host.site.startRelay();
      await host.open('#/friend', 'room-lobby');
      await join(players);
      await begin(players);
    },
  },
};

async function run(name: string): Promise<string> {
  if (!Object.hasOwn(CHECKS, name))
    throw new Error(`The checks are ${Object.keys(CHECKS).join(', ')}.`);
  const { engines, start, open } = CHECKS[name];
  const site = new Site();
  const nodes = (await start?.()) ?? [];
  const apps: App[] = [];
  try {
    await site.start();
    for (const engine of engines) apps.push(new App(await DRIVERS[engine](), site));
    note(apps.map(({ driver }) => driver.version).join(' against '));
    const players = apps as Players;
    await open(players, nodes);
    await exchangePieces(players);
    await playToResult(players);
    return await compareResults(players);
  } finally {
    await Promise.allSettled(
      apps.map(async ({ driver }, seat) =>
        writeFile(joinPath(PICTURES, `${name}-${seat}.png`), await driver.screenshot()),
      ),
    );
    await Promise.all([...apps.map(({ driver }) => driver.close()), site.stop(), stopAll(nodes)]);
  }
}

await mkdir(PICTURES, { recursive: true });
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(CHECKS)) {
  console.log(name);
  try {
    console.log(`  ok    ${await run(name)}`);
  } catch (error) {
    process.exitCode = 1;
    console.log(`  FAIL  ${error.message}`);
  }
}
console.log('Screenshots are in test-results/relays.');
