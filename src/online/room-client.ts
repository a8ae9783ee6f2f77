import {
  parseNews,
  type Member,
  type News,
  type Notice,
  type Refusal,
  type RoomView,
} from '../formats/online/news.ts';
import { makeGreeting, type Greeting, type Request } from '../formats/online/requests.ts';
import { FormatError } from '../formats/problem.ts';
import { observable } from '../runtime/observable.ts';
import { Download, type Answer } from './download.ts';
import { MatchClient } from './match-client.ts';
import type { Finished } from './result.ts';
import { BEAT_MS } from './timing.ts';

/** After so long a silence the connection is taken for dead. A match that runs is never silent. */
const SILENCE_MS = { usual: 2.5 * BEAT_MS, running: 3000 };

const ASK_MS = 45;

/** What a client is given. Whoever owns the socket calls `opened`, `receive` and `closed`. */
export interface Device {
  send(text: string): void;
  /** Drops the connection, and makes a new one. */
  reconnect(): void;
  now(): number;
  greeting(): Greeting;
  notice(notice: Notice): void;
  /** Puts a match into the player's records, and tells whether it is safe there. */
  file(finished: Finished): Promise<boolean>;
}

/** A room as one of its members or watchers has it, through any number of connections. It has no DOM. */
export class RoomClient {
  /** Undefined until the server has first answered. */
  @observable room?: RoomView;
  @observable members: Member[] = [];
  /** Undefined for someone who came by the watch link. */
  @observable you?: Extract<News, { type: 'you' }>;
  @observable isConnected = false;
  /** Why the server has closed the connection for good. */
  @observable refusal?: Refusal;
  /** The player's own, or else the one to watch. */
  @observable match?: MatchClient;
  /** The number of the last own match whose result the player has done with. */
  @observable putAway = 0;

  #isHidden = false;
  #heardAt = Infinity;
  #askedAt = -Infinity;
  /** The server's time less this device's. */
  #timeOffset = 0;
  #unsent: Request[] = [];
  readonly #downloads = new Map<number, Download>();
  /** The number of the match that has been asked for on this connection, to be shown. */
  #followed?: number;
  /** Those that have been handed over to be filed, and whether they are safe. */
  readonly #filed = new Map<number, boolean>();
  /** Those that the server has been told of, on this connection. */
  readonly #reported = new Set<number>();

  constructor(private readonly device: Device) {}

  get me(): Member | undefined {
    return this.members.find(({ id }) => id === this.you?.id);
  }

  get serverTime(): number {
    return this.device.now() + this.#timeOffset;
  }

  opened(): void {
    this.#heardAt = this.device.now();
    this.device.send(makeGreeting(this.device.greeting()));
  }

  closed(): void {
    this.isConnected = false;
    this.#heardAt = Infinity;
    this.#followed = undefined;
    this.#downloads.clear();
    this.#reported.clear();
    this.match?.loseTouch();
  }

  /** What the player asks for without a connection is sent when there is one again. */
  send(request: Request): void {
    if (this.isConnected) this.device.send(JSON.stringify(request));
    else this.#unsent.push(request);
  }

  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    this.update();
    if (this.you && this.isConnected) this.send({ type: 'hide', isHidden });
  }

  receive(text: string): void {
    this.#heardAt = this.device.now();
    try {
      this.#hear(parseNews(text));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.refusal = error.isUnsupported ? 'behind' : 'badMessage';
    }
  }

  /** To be called many times a second. */
  update(): void {
    const { match, device } = this;
    if (match) match.isHidden = this.#isHidden;
    match?.update();
    this.#askForLogs();
    const isRunning = this.isConnected && match?.state?.hold === null && !match.state.result;
    // A hidden page's timers are too slow to tell a silence by.
    if (
      this.#isHidden ||
      device.now() - this.#heardAt < SILENCE_MS[isRunning ? 'running' : 'usual']
    )
      return;
    this.closed();
    device.reconnect();
  }

  /** Lets go of the player's finished match, so that another can be watched. */
  putResultAway(): void {
    this.putAway = this.match?.head.number ?? 0;
    this.#chooseMatch();
  }

  #hear(news: News): void {
    switch (news.type) {
      case 'update':
        if (news.number !== this.match?.head.number) return;
        this.match.hear(news);
        return news.state?.result ? this.#fileOwed() : undefined;
      case 'room':
        return this.#hearRoom(news);
      case 'you':
        this.you = news;
        return this.#fileOwed();
      case 'match':
        return this.#hearMatch(news);
      case 'noMatch':
        // It is over a week old.
        this.#downloads.delete(news.number);
        return this.you && this.send({ type: 'filed', number: news.number });
      case 'refused':
        this.refusal = news.reason;
        return;
      case 'said':
      case 'changed':
      case 'noBot':
      case 'noSeat':
        this.device.notice(news);
    }
  }

  #hearRoom({ room, members, gone, time }: Extract<News, { type: 'room' }>): void {
    const known = this.isConnected ? this.members.filter(({ id }) => !gone.includes(id)) : [];
    const byId = new Map([...known, ...members].map((member) => [member.id, member]));
    this.members = [...byId.values()].sort((a, b) => a.id - b.id);
    this.room = room;
    this.#timeOffset = time - this.device.now();
    // The page may have been shown or hidden since its greeting.
    if (!this.isConnected && this.you)
      this.#unsent.push({ type: 'hide', isHidden: this.#isHidden });
    this.isConnected = true;
    for (const request of this.#unsent.splice(0)) this.send(request);
    this.#chooseMatch();
    this.#fileOwed();
  }

  #chooseMatch(): void {
    const { match, room } = this;
    const own = match && match.seat !== null ? match.head.number : undefined;
    // It stays until its result is in. In a tournament it stays after that, since another is always on.
    const isKept = !match?.state?.result || (room?.tournament && own !== this.putAway);
    const wanted = this.me?.match ?? (isKept ? own : undefined) ?? room?.shown?.number;
    if (wanted === undefined || wanted === this.#followed || !this.isConnected) return;
    this.#followed = wanted;
    this.#download(wanted);
  }

  /** One match at a time, and the one to show first. */
  #askForLogs(): void {
    const [first] = this.#downloads.values();
    const download = this.#downloads.get(this.#followed ?? 0) ?? first;
    if (!download || this.device.now() - this.#askedAt < ASK_MS) return;
    this.#askedAt = this.device.now();
    download.ask();
  }

  #download(number: number): void {
    if (!this.#downloads.has(number))
      this.#downloads.set(number, new Download(number, (request) => this.send(request)));
  }

  #hearMatch(answer: Answer): void {
    const { head, state } = answer;
    const download = this.#downloads.get(head.number);
    if (!download?.add(answer) || !state) return;
    this.#downloads.delete(head.number);
    const index = head.members.indexOf(this.you?.id ?? -1);
    const seat = index < 0 ? null : index;
    const { copies } = download;
    if (head.number === this.#followed) {
      const line = { send: (request: Request) => this.send(request), now: () => this.device.now() };
      const match =
        this.match?.head.number === head.number ? this.match : new MatchClient(head, seat, line);
      match.isHidden = this.#isHidden;
      match.sync(copies, answer);
      this.match = match;
      this.#chooseMatch();
      this.#fileOwed();
    } else if (seat !== null && state.result) {
      this.#file({ head, state, copies, seat, totals: { presses: 0, faults: 0, splits: [] } });
    } else {
      // The server now sends this match's moves, and no longer those of the one that is wanted.
      this.#followed = undefined;
      this.#chooseMatch();
    }
  }

  /** The match on show is handed over even if it was filed before, since its result is shown from that. */
  #fileOwed(): void {
    const { match } = this;
    if (match?.state?.result?.places && match.seat !== null) {
      const { head, state, seat, totals } = match;
      this.#file({ head, state, seat, totals, copies: match.wells.copies });
    }
    if (!this.isConnected) return;
    for (const number of this.you?.owed ?? []) {
      if (this.#filed.get(number) && !this.#reported.has(number)) {
        this.#reported.add(number);
        this.send({ type: 'filed', number });
      } else if (!this.#filed.has(number) && number !== this.#followed) this.#download(number);
    }
  }

  #file(finished: Finished): void {
    const { number } = finished.head;
    if (this.#filed.has(number)) return;
    this.#filed.set(number, false);
    void this.device.file(finished).then((isSafe) => {
      this.#filed.set(number, isSafe);
      this.#fileOwed();
    });
  }
}
