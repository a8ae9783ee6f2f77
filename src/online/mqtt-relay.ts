// MQTT.js is large and of no use offline, so this file is fetched only on going online.
import mqtt from 'mqtt';
import type { Relay, Topic } from './relay.ts';

/** A connection that died without a word, as in a tunnel, is found out in one and a half of these. */
const KEEPALIVE_SECONDS = 8;
const RECONNECT_MS = 1000;
const CONNECT_TIMEOUT_MS = 6000;

/** One room's topics on an MQTT broker. It reconnects by itself until it is closed. */
export class MqttRelay implements Relay {
  readonly #client: mqtt.MqttClient;
  readonly #prefix: string;
  #topics: Topic[] = [];
  #receive?: (topic: Topic, packet: Uint8Array) => void;

  constructor(address: string, room: string) {
    this.#prefix = `ochimono/${room}/`;
    this.#client = mqtt.connect(address, {
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: RECONNECT_MS,
      connectTimeout: CONNECT_TIMEOUT_MS,
      reconnectOnConnackError: true,
      resubscribe: false,
      // By the time that the connection is back, a newer packet is due.
      queueQoSZero: false,
      // Its other timers start a worker from a blob, which the page's policy forbids.
      timerVariant: 'native',
    });
    this.#client.on('connect', () => this.#subscribe(this.#topics));
    // Whatever went wrong, the answer is to connect again, and the room shows that it is waiting.
    this.#client.on('error', () => undefined);
    this.#client.on('message', (name, packet) => {
      const topic = this.#topics.find((each) => this.#prefix + each === name);
      if (topic) this.#receive?.(topic, new Uint8Array(packet));
    });
  }

  get isConnected(): boolean {
    return this.#client.connected;
  }

  send(topic: Topic, packet: Uint8Array): void {
    // Its types ask for Node's Buffer, but it writes any bytes.
    if (this.isConnected) this.#client.publish(this.#prefix + topic, packet as unknown as string);
  }

  listen(topics: Topic[], receive: (topic: Topic, packet: Uint8Array) => void): void {
    const before = this.#topics;
    this.#topics = topics;
    this.#receive = receive;
    if (!this.isConnected) return;
    this.#subscribe(topics.filter((topic) => !before.includes(topic)));
    for (const topic of before.filter((each) => !topics.includes(each))) {
      this.#client.unsubscribe(this.#prefix + topic);
    }
  }

  close(): void {
    this.#receive = undefined;
    this.#client.end(!this.isConnected);
  }

  #subscribe(topics: Topic[]): void {
    for (const topic of topics) this.#client.subscribe(this.#prefix + topic);
  }
}
