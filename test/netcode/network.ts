// A relay and a clock for simulated devices. All that happens by chance comes from one seed.
import { draw, makeRandom } from '../../src/engine/random.ts';

export class Network {
  time = 0;
  /** Every packet that was sent, with its topic. */
  sent = [];
  readonly #ports = new Set();
  #inFlight = [];

  /** Packets take from `leastMs` to `mostMs`, so they overtake each other. */
  constructor(seed, { leastMs = 0, mostMs = 0, lossPercent = 0, doublePercent = 0 } = {}) {
    Object.assign(this, {
      leastMs,
      mostMs,
      lossPercent,
      doublePercent,
      random: makeRandom(seed, 7),
    });
  }

  now = () => this.time;

  between(least, most) {
    return least + draw(this.random, most - least + 1);
  }

  chance(percent) {
    return draw(this.random, 100) < percent;
  }

  /** A `Relay`. While `isFrozen`, what arrives waits for it, as it does for a page that is not running. */
  connect() {
    const port = {
      isConnected: true,
      isFrozen: false,
      topics: [],
      send: (topic, packet) => port.isConnected && this.send(topic, packet),
      listen: (topics, receive) => Object.assign(port, { topics, receive }),
      close: () => {
        port.isConnected = false;
        port.isFrozen = false;
        this.#ports.delete(port);
      },
    };
    this.#ports.add(port);
    return port;
  }

  send(topic, packet) {
    this.sent.push({ topic, packet, time: this.time });
    for (const port of this.#ports) {
      if (!port.topics.includes(topic) || this.chance(this.lossPercent)) continue;
      for (let copies = this.chance(this.doublePercent) ? 2 : 1; copies > 0; copies--) {
        this.#inFlight.push({
          port,
          topic,
          packet,
          at: this.time + this.between(this.leastMs, this.mostMs),
        });
      }
    }
  }

  advance(ms) {
    this.time += ms;
    const isDue = ({ at, port }) => at <= this.time && !port.isFrozen;
    const due = this.#inFlight.filter(isDue).sort((a, b) => a.at - b.at);
    this.#inFlight = this.#inFlight.filter((each) => !isDue(each));
    for (const { port, topic, packet } of due) {
      if (port.isConnected && port.topics.includes(topic)) port.receive(topic, packet);
    }
  }
}
