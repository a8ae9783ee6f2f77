import ReconnectingSocket from 'partysocket/ws';
import { WakeLock } from '../../../audio/wake-lock.ts';
import type { GameName } from '../../../engine/setup.ts';
import { makeKey } from '../../../formats/online/keys.ts';
import { parseNews, type News, type Refusal } from '../../../formats/online/news.ts';
import { socketOf } from '../../../formats/online/server-address.ts';
import { FormatError, orRefusal } from '../../../formats/problem.ts';
import { observable } from '../../../runtime/observable.ts';
import type { Visitor } from '../players/visitor.ts';

/** The queue speaks every two seconds. */
const SILENCE_SECONDS = 6;
/** By now a small server has paired whoever it has. */
const LONG_SECONDS = 15;

/** A place in the queue, for as long as the page is open and in view. */
export class Seeking {
  /** What the server last said. */
  @observable queue?: Extract<News, { type: 'waiting' }>;
  @observable refusal?: Refusal;
  /** Of waiting in view. */
  @observable seconds = 0;
  /** Nobody seems to be coming. */
  @observable isLong = false;
  /** The server has been out of reach for longer than connecting takes. */
  @observable isCutOff = false;

  readonly #socket: ReconnectingSocket;
  #heardAt = 0;
  #triedAt = 0;
  /** A screen that went dark would hide the page. */
  readonly #wakeLock = new WakeLock();
  #hasEnded = false;

  /** `found` is given the room's invitation, and the secret to join it with. */
  constructor(
    visitor: Visitor,
    game: GameName,
    signal: AbortSignal,
    private readonly found: (key: string, secret: string) => void,
  ) {
    const socket = new ReconnectingSocket(socketOf(visitor.server), [], {
      minReconnectionDelay: 500 + 1000 * Math.random(),
      maxReconnectionDelay: 5000,
      maxEnqueuedMessages: 0,
      startClosed: document.hidden,
    });
    this.#socket = socket;
    const secret = makeKey();
    socket.addEventListener('open', () =>
      socket.send(visitor.greeting({ type: 'seek', game, secret })),
    );
    socket.addEventListener('open', () => this.#wakeLock.hold());
    socket.addEventListener('message', ({ data }) => this.#hear(String(data), secret));
    // Whoever is paired while they cannot see it would count as having left.
    document.addEventListener('visibilitychange', () => this.#followView(), { signal });
    const timer = setInterval(() => this.#countSecond(), 1000);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#end();
    });
  }

  #followView(): void {
    if (this.#hasEnded) return;
    if (document.hidden) this.#socket.close();
    else this.#reconnect();
  }

  #reconnect(): void {
    this.#triedAt = this.seconds;
    this.#socket.reconnect();
  }

  #countSecond(): void {
    if (document.hidden || this.#hasEnded) return;
    this.seconds++;
    this.isLong = this.seconds >= LONG_SECONDS;
    this.isCutOff = this.seconds - this.#heardAt > SILENCE_SECONDS;
    if (this.isCutOff && this.seconds - this.#triedAt > SILENCE_SECONDS) this.#reconnect();
  }

  #hear(text: string, secret: string): void {
    const news = orRefusal(() => parseNews(text));
    this.#heardAt = this.seconds;
    this.isCutOff = false;
    if (news instanceof FormatError) this.#end('badMessage');
    else if (news.type === 'refused') this.#end(news.reason);
    else if (news.type === 'waiting') this.queue = news;
    else if (news.type === 'found') {
      this.#end();
      this.found(news.key, secret);
    }
  }

  #end(refusal?: Refusal): void {
    this.#hasEnded = true;
    this.refusal ??= refusal;
    this.#wakeLock.release();
    this.#socket.close();
  }
}
