import WebSocket from 'ws';
import { makeKey } from '../../../src/formats/online/keys.ts';
import { socketOf } from '../../../src/formats/online/server-address.ts';
import { RoomClient } from '../../../src/online/room-client.ts';
import { scripted } from '../../netcode/device.ts';

/** About two and a half pieces a second, which is quicker than most people. */
const THINK_TICKS = 16;

/** The shipped client on a real socket, with a bot for hands. It is Ready whenever it can be. */
export class Player {
  readonly client: RoomClient;
  /** When each attack of this round left, by its target. */
  sent = new Map<number, number[]>();
  /** Is told the sender of each attack as it is delivered. */
  onAttack?: (from: number) => void;
  readonly #socket: WebSocket;
  #steered?: object;
  #delivered = { round: 0, count: 0 };

  constructor(server: string, key: string, opens?: object) {
    const [secret, tab] = [makeKey(), makeKey()];
    const choices = { name: 'Player', game: 'lines', handicap: 100 } as const;
    const socket = new WebSocket(socketOf(server));
    this.#socket = socket;
    this.client = new RoomClient({
      now: () => performance.now(),
      send: (text) => socket.send(text),
      reconnect: () => socket.terminate(),
      greeting: () => ({
        type: 'join',
        key,
        opens,
        secret,
        tab,
        takesOver: false,
        isHidden: false,
        choices,
      }),
      notice: () => undefined,
      file: () => Promise.resolve(true),
    });
    socket.on('open', () => this.client.opened());
    socket.on('close', () => this.client.closed());
    socket.on('message', (data) => {
      const text = String(data);
      if (text.includes('"orders"')) this.#noteDeliveries(JSON.parse(text).orders);
      this.client.receive(text);
    });
  }

  /** With WebSocket's framing, but not TCP's. */
  get bytes(): { up: number; down: number } {
    const { bytesWritten, bytesRead } = Reflect.get(this.#socket, '_socket');
    return { up: bytesWritten, down: bytesRead };
  }

  get isPlaying(): boolean {
    return this.client.isConnected && this.client.match?.runner.status === 'playing';
  }

  update(): void {
    const { match } = this.client;
    if (match && match !== this.#steered && match.seat !== null) {
      const hands = scripted(Infinity, THINK_TICKS + (this.client.you!.id % 5));
      match.runner.attach(match.seat, hands);
      match.runner.subscribe({
        event: (event, seat) => seat === match.seat && this.#notice(event),
      });
      this.sent.clear();
      this.#delivered = { round: 0, count: 0 };
    }
    this.#steered = match;
    this.client.update();
  }

  close(): void {
    this.#socket.terminate();
  }

  #notice(event): void {
    if (event.type === 'ready') this.sent.clear();
    if (event.type === 'attack')
      this.sent.set(event.to, [...(this.sent.get(event.to) ?? []), performance.now()]);
  }

  #noteDeliveries({ round, seats }): void {
    const [, received = 0, ...senders] = seats[this.client.match?.seat ?? -1] ?? [];
    const before = round === this.#delivered.round ? this.#delivered.count : 0;
    for (const from of senders.slice(Math.max(0, before - received))) this.onAttack?.(from);
    this.#delivered = { round, count: Math.max(before, received + senders.length) };
  }
}
