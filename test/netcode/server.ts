import { apiRoutes } from '../../server/api/routes.ts';
import { Backend } from '../../server/backend.ts';
import { DEFAULT_LIMITS } from '../../server/limits.ts';
import { Signatures } from '../../server/players/signatures.ts';
import { TURN_MS } from '../../server/rooms/rooms.ts';
import { Writer } from '../../server/store/writer.ts';
import { think } from '../../src/bots/think.ts';
import { HOST } from './network.ts';

/** Bots that think less play the same game for the referee, and sooner. */
export const QUICK = { fields: 60, depth: 1 };

/** One life of the shipped server, on a simulated clock and a real database. */
export class Server {
  /** How long a write waits before it is committed. */
  writeMs = 0;
  isStalled = false;
  fouls = [];
  errors = [];
  #deferred = [];
  #dueMs = 0;

  constructor(network, db, limits = {}) {
    const defer = (run, ms = this.writeMs) => this.#deferred.push({ run, at: network.time + ms });
    const log = {
      warn: ({ foul }) => this.fouls.push(foul),
      error: (error) => this.errors.push(error),
    };
    const all = { ...DEFAULT_LIMITS, ...limits };
    this.network = network;
    const signatures = new Signatures(db, all, network.now);
    const policy = { limits: all, origins: [], trustsProxy: false };
    this.api = apiRoutes({ db, signatures, policy, log, now: network.now });
    this.backend = new Backend({
      db,
      writer: new Writer(db, defer, log.error),
      limits: all,
      signatures,
      log,
      now: network.now,
      newSeed: () => network.between(0, 1e9),
      ask: (situation, _budget, answer) => answer(think(situation, QUICK)),
    });
  }

  connect(peer) {
    return this.backend.connect(peer);
  }

  /** Gives the API's answer, which for a refusal is its `error`. With a body it is posted. */
  async ask(path, body = undefined) {
    const incoming = { headers: { host: HOST }, socket: { remoteAddress: '127.0.0.1' } };
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await this.api.request(`/api/${path}`, init, {
      incoming,
      outgoing: { closed: true },
    });
    const answer = await response.json();
    return response.ok ? answer : answer.error;
  }

  frame(ms) {
    const { time } = this.network;
    if (this.isStalled) return;
    for (this.#dueMs += ms; this.#dueMs >= TURN_MS; this.#dueMs -= TURN_MS) this.backend.update();
    const due = this.#deferred.filter(({ at }) => at <= time);
    this.#deferred = this.#deferred.filter(({ at }) => at > time);
    for (const { run } of due) run();
  }
}
