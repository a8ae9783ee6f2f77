// A bare MQTT client on a WebSocket. Unlike MQTT.js it sends whatever it is told to, and never reconnects.
import { EventEmitter, once } from 'node:events';
import mqttPacket from 'mqtt-packet';
import { WebSocket } from 'ws';

export const topicOf = (room, name) => `ochimono/${room.toString(16).padStart(20, '0')}/${name}`;

/** Emits each packet that it receives under the name of its command, such as `publish`. */
export class Client extends EventEmitter {
  #closing = new AbortController();

  /** `options` are those of `ws`. */
  constructor(address, options) {
    super();
    const parser = mqttPacket.parser().on('packet', (packet) => this.emit(packet.cmd, packet));
    this.socket = new WebSocket(address, 'mqtt', { perMessageDeflate: false, ...options });
    this.socket.on('upgrade', ({ socket }) => (this.stream = socket));
    this.socket.on('message', (bytes) => parser.parse(bytes));
    this.socket.on('error', (error) => this.#closing.abort(error));
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.closed.then(() => this.#closing.abort(new Error('The relay closed the connection.')));
  }

  /** The next such event. It rejects if the connection closes first. */
  async next(event, emitter = this) {
    const { signal } = this.#closing;
    const [value] = await once(emitter, event, { signal }).catch((error) => {
      throw signal.reason ?? error;
    });
    return value;
  }

  opened() {
    return this.next('open', this.socket);
  }

  send(packet) {
    this.socket.send(mqttPacket.generate(packet));
  }

  async connect(fields = {}) {
    await this.opened();
    this.send({ cmd: 'connect', clientId: crypto.randomUUID(), clean: true, ...fields });
    const { returnCode } = await this.next('connack');
    if (returnCode !== 0) throw new Error(`The relay refused the connection with ${returnCode}.`);
    return this;
  }

  async subscribe(topic, qos = 0) {
    this.send({ cmd: 'subscribe', messageId: 1, subscriptions: [{ topic, qos }] });
    const { granted } = await this.next('suback');
    if (granted[0] !== qos) throw new Error(`The relay refused a subscription to ${topic}.`);
    return this;
  }

  publish(topic, payload, fields = {}) {
    this.send({ cmd: 'publish', topic, payload, ...fields });
  }

  /** An answer shows that the relay has put up with all that was sent before. */
  async ping() {
    this.send({ cmd: 'pingreq' });
    await this.next('pingresp');
  }

  close() {
    this.socket.terminate();
  }
}
