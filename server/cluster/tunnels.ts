import { makeKey } from '../../src/formats/online/keys.ts';
import type { Peer, Visitor } from '../peer.ts';
import type { Stay } from '../stay.ts';
import type { Bus } from './bus.ts';

type Opening = Omit<Peer, 'send' | 'close'>;

/** Without a `text` it closes the tunnel. `number` counts those that its sender has sent through it. */
interface Parcel {
  from: string;
  tunnel: string;
  number: number;
  text?: string;
  opening?: Opening;
}

/** This process's end of a tunnel. */
interface End {
  other: string;
  sent: number;
  heard: number;
  receive(text: string): void;
  closed(): void;
}

/** Carries connections between the process that has the socket and the one that has the room. */
export class Tunnels {
  readonly #ends = new Map<string, End>();
  readonly #stopListening: () => void;

  /** `serve` is given each connection that another process passes on. */
  constructor(
    private readonly bus: Bus,
    private readonly id: string,
    private readonly serve: (peer: Peer) => Visitor,
  ) {
    this.#stopListening = bus.listen<Parcel>(`to.${id}`, (parcel) => this.#hear(parcel));
  }

  open(other: string, peer: Peer, greeting: string): Stay {
    const [tunnel, { address, host, isSpare }] = [makeKey(), peer];
    const [receive, closed] = [(text: string) => peer.send(text), () => peer.close()];
    this.#ends.set(tunnel, { other, sent: 0, heard: 0, receive, closed });
    this.#send(tunnel, greeting, { address, host, isSpare });
    return { receive: (text) => this.#send(tunnel, text), end: () => this.#close(tunnel) };
  }

  closeWhere(isWanted: (other: string) => boolean): void {
    for (const [tunnel, { other }] of this.#ends) if (isWanted(other)) this.#close(tunnel);
  }

  stop(): void {
    this.#stopListening();
    this.closeWhere(() => true);
  }

  #send(tunnel: string, text?: string, opening?: Opening): void {
    const end = this.#ends.get(tunnel);
    if (!end) return;
    const parcel: Parcel = { from: this.id, tunnel, number: end.sent++, text, opening };
    this.bus.send(`to.${end.other}`, parcel);
  }

  #close(tunnel: string): void {
    const end = this.#ends.get(tunnel);
    this.#send(tunnel);
    this.#ends.delete(tunnel);
    // As with a socket, whoever closes it hears of that later, and not in the middle of what they are doing.
    queueMicrotask(() => end?.closed());
  }

  #accept({ from, tunnel }: Parcel, opening: Opening): void {
    const send = (text: string) => this.#send(tunnel, text);
    const visitor = this.serve({ ...opening, send, close: () => this.#close(tunnel) });
    const [receive, closed] = [(text: string) => visitor.receive(text), () => visitor.closed()];
    this.#ends.set(tunnel, { other: from, sent: 0, heard: 0, receive, closed });
  }

  #hear(parcel: Parcel): void {
    const { from, tunnel, number, text, opening } = parcel;
    if (opening) this.#accept(parcel, opening);
    const end = this.#ends.get(tunnel);
    // After a lost parcel the client connects again, which mends everything.
    if (end)
      return text !== undefined && number === end.heard++ ? end.receive(text) : this.#close(tunnel);
    if (text !== undefined)
      this.bus.send(`to.${from}`, { from: this.id, tunnel, number } satisfies Parcel);
  }
}
