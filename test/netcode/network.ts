// A clock and connections for simulated devices. All that happens by chance comes from one seed.
import { draw, makeRandom } from '../../src/engine/random.ts';

/** Some day in 2027, since the server stores dates. */
const EPOCH = 1_800_000_000_000;

export const HOST = 'play.example';

/** One direction of a WebSocket: what is sent arrives late, but in order. */
class Pipe {
  #queue = [];

  constructor(
    private readonly network,
    private readonly isBlocked = () => false,
  ) {}

  add(deliver) {
    const { time, leastMs, mostMs } = this.network;
    const at = Math.max(time + this.network.between(leastMs, mostMs), this.#queue.at(-1)?.at ?? 0);
    this.#queue.push({ at, deliver });
  }

  clear() {
    this.#queue = [];
  }

  deliver() {
    while (this.#queue[0]?.at <= this.network.time && !this.isBlocked())
      this.#queue.shift().deliver();
  }
}

export class Network {
  time = 0;
  /** In characters. */
  traffic = { up: 0, down: 0 };
  readonly #links = new Set();

  /** A message takes from `leastMs` to `mostMs`. */
  constructor(seed, { leastMs = 0, mostMs = 0 } = {}) {
    Object.assign(this, { leastMs, mostMs, random: makeRandom(seed, 7) });
  }

  now = () => EPOCH + this.time;

  between(least, most) {
    return least + draw(this.random, most - least + 1);
  }

  chance(percent) {
    return draw(this.random, 100) < percent;
  }

  pick(values) {
    return values[this.between(0, values.length - 1)];
  }

  /**
   * Connects `client`, which has `opened`, `receive` and `closed`, to a server. While it `isFrozen` what
   * arrives waits for it. While the link `isCut` nothing passes, and neither end is told.
   */
  connect(server, client, { address = 'here', isSpare = false, isFrozen = () => false } = {}) {
    const up = new Pipe(this, () => link.isCut);
    const down = new Pipe(this, () => link.isCut || isFrozen());
    let [isClientOpen, isServerOpen] = [true, true];
    const tellClient = (tell) => down.add(() => isClientOpen && tell());
    const closeServerEnd = () => {
      if (isServerOpen) visitor.closed();
      isServerOpen = false;
    };
    const visitor = server.connect({
      address,
      host: HOST,
      isSpare,
      send: (text) => {
        this.traffic.down += text.length;
        if (isServerOpen) tellClient(() => client.receive(text));
      },
      close: () => {
        tellClient(() => ((isClientOpen = false), client.closed()));
        up.add(closeServerEnd);
      },
    });
    const link = {
      isCut: false,
      server,
      send: (text) => {
        this.traffic.up += text.length;
        if (isClientOpen) up.add(() => isServerOpen && visitor.receive(text));
      },
      /** By the client. */
      close: () => {
        isClientOpen = false;
        up.add(closeServerEnd);
      },
      /** The server's process has died. */
      reset: () => {
        isServerOpen = false;
        up.clear();
        tellClient(() => ((isClientOpen = false), client.closed()));
      },
      deliver: () => {
        up.deliver();
        down.deliver();
        if (!isClientOpen && !isServerOpen) this.#links.delete(link);
      },
    };
    tellClient(() => client.opened());
    this.#links.add(link);
    return link;
  }

  resetLinksTo(server) {
    for (const link of this.#links) if (link.server === server) link.reset();
  }

  advance(ms) {
    this.time += ms;
    for (const link of this.#links) link.deliver();
  }
}
