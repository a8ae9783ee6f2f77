// Starts each kind of relay on loopback.
import { join } from 'node:path';
import { requireProgram } from '../../scripts/find-program.js';
import { freePorts } from '../browsers/free-ports.ts';
import { until } from '../browsers/until.ts';
import { Client, topicOf } from './client.js';
import { configure, LOOPBACK, makeFolder } from './configuration.ts';
import { Program } from './program.ts';

const CLUSTER_SIZE = 3;
const START_TIMEOUT_MS = 60_000;

/** One process of a relay. */
export interface RelayNode {
  program: Program;
  address: string;
  /** Where NATS reports on itself. */
  monitor?: string;
}

const at = (port: number) => `${LOOPBACK}:${port}`;

/** The certificate is the throw-away one of `makeFolder`. */
export const clientOf = ({ address }: RelayNode) =>
  new Client(address, { rejectUnauthorized: false });

export const stopAll = (nodes: RelayNode[]) =>
  Promise.all(nodes.map(({ program }) => program.kill()));

/** NATS listens long before its cluster can take a session, so nothing less than this will do. */
async function takesClients(node: RelayNode): Promise<boolean> {
  if (node.program.hasExited) throw new Error('It stopped.');
  const client = clientOf(node);
  try {
    await client.connect();
    await client.subscribe(topicOf(0, 'all'));
    return true;
  } catch {
    return false;
  } finally {
    client.close();
  }
}

async function whenReady(nodes: RelayNode[]): Promise<RelayNode[]> {
  for (const node of nodes) {
    await until('it to take a client', () => takesClients(node), START_TIMEOUT_MS).catch(
      async (cause) => {
        await stopAll(nodes);
        throw new Error(`The relay did not start. ${cause.message}\n${node.program.log}`, {
          cause,
        });
      },
    );
  }
  return nodes;
}

async function builtIn(): Promise<RelayNode[]> {
  const [port] = await freePorts(1);
  const args = [join(import.meta.dirname, 'built-in.js'), String(port)];
  return whenReady([
    { program: new Program(process.execPath, args), address: `ws://${at(port)}/mqtt` },
  ]);
}

async function mosquitto(): Promise<RelayNode[]> {
  const [path, folder] = [requireProgram('mosquitto'), makeFolder()];
  const [plain, port] = await freePorts(2);
  configure(folder, 'mosquitto.acl');
  const file = configure(folder, 'mosquitto.conf', {
    'listener 1883': `listener ${plain}`,
    'listener 8443 0.0.0.0': `listener ${port} ${LOOPBACK}`,
    '/etc/ochimono': folder,
  });
  return whenReady([
    { program: new Program(path, ['-c', file]), address: `wss://${at(port)}/mqtt` },
  ]);
}

/** `routes` has the cluster port of every node, or none for a server on its own. */
function natsNode(
  index: number,
  [own, http, mqtt, port]: number[],
  routes: number[] = [],
): RelayNode {
  const [path, folder] = [requireProgram('nats-server'), makeFolder()];
  const alone = configure(folder, 'nats.conf', {
    'relay-1': `relay-${index + 1}`,
    [at(4222)]: at(own),
    [at(8222)]: at(http),
    [at(1883)]: at(mqtt),
    '0.0.0.0:8443': at(port),
    '/etc/ochimono': folder,
    '/var/lib/nats': folder,
  });
  const file =
    routes.length === 0
      ? alone
      : configure(folder, 'nats-cluster.conf', {
          'listen: "10.0.0.1:6222"': `listen: "${at(routes[index])}"`,
          ...Object.fromEntries(routes.map((route, i) => [`10.0.0.${i + 1}:6222`, at(route)])),
        });
  const program = new Program(path, ['-c', file]);
  return { program, address: `wss://${at(port)}/mqtt`, monitor: `http://${at(http)}` };
}

async function natsCluster(): Promise<RelayNode[]> {
  const ports = await freePorts(5 * CLUSTER_SIZE);
  const routes = ports.splice(0, CLUSTER_SIZE);
  return whenReady(routes.map((_, index) => natsNode(index, ports.splice(0, 4), routes)));
}

export const SERVERS = {
  'built-in': builtIn,
  mosquitto,
  nats: async () => whenReady([natsNode(0, await freePorts(4))]),
  'nats-cluster': natsCluster,
};
