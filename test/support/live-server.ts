// The whole server in the test's own process: real sockets, the real clock, and either database.
import type { TestContext } from 'node:test';
import { pino } from 'pino';
import { DEFAULT_LIMITS } from '../../server/limits.ts';
import { BOT_WORKER } from '../../server/package.ts';
import { openService } from '../../server/service.ts';
import { makeGreeting } from '../../src/formats/online/requests.ts';
import { Api, makeSecretKey } from '../../src/online/api.ts';
import { atEnd, makeLocation } from './databases.ts';
import { startTestServer } from './server.ts';

/** For a test within `describeOnBoth`. */
export async function startLiveServer(
  t: TestContext,
  { limits = {}, location = undefined, ...more } = {},
) {
  const policy = {
    origins: [],
    trustsProxy: false,
    ...more,
    limits: { ...DEFAULT_LIMITS, ...limits },
  };
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const place = location ?? (await makeLocation());
  const service = await openService({ ...policy, ...place, log, botWorker: BOT_WORKER });
  const server = await startTestServer(t, { ...policy, service, log });
  atEnd(() => server.stop().then(() => service.close()));
  const api = new Api(server.url);

  /** Gives the status and the JSON. */
  async function ask(path: string, init?: RequestInit) {
    const response = await fetch(`${server.url}api/${path}`, init);
    return { status: response.status, ...(await response.json()) };
  }
  const post = (body: unknown) => ask('me', { method: 'POST', body: JSON.stringify(body) });

  /** Gives the player's secret key. */
  async function enrol(name: string) {
    const secretKey = makeSecretKey();
    await api.post(secretKey, { type: 'enrol', name });
    return secretKey;
  }

  /** Gives the first answer to a greeting. */
  const greet = async (greeting) =>
    JSON.parse(await (await server.open()).ask(makeGreeting(greeting)));
  return { ...server, location: place, logged, api, ask, post, enrol, greet };
}
