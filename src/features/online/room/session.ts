import ReconnectingSocket from 'partysocket/ws';
import { FRIEND_MODE } from '../../../catalogue/catalogue.ts';
import { HANDICAP } from '../../../catalogue/shared-options.ts';
import { watchKeyOf } from '../../../formats/online/keys.ts';
import type { Notice, Refusal } from '../../../formats/online/news.ts';
import type { Greeting } from '../../../formats/online/requests.ts';
import { makeRoomAddress, type RoomLink } from '../../../formats/online/room-link.ts';
import { socketOf } from '../../../formats/online/server-address.ts';
import type { Choices, Terms } from '../../../formats/online/terms.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { RoomClient } from '../../../online/room-client.ts';
import { observable, watch } from '../../../runtime/observable.ts';
import { orUnread } from '../../../storage/errors.ts';
import { forgetOldRooms, memberships } from '../../../storage/rooms.ts';
import { settings } from '../../../storage/settings.ts';
import { updateEntry } from '../../../ui/history.ts';
import { thisSite, type Site } from '../../../widgets/servers.ts';
import type { Seat } from '../steps.ts';
import { Filing } from './filing.ts';

const UPDATE_MS = 50;
const NOTICE_MS = 5000;
const MOST_NOTICES = 3;
/** Connecting may take this long before anything seems wrong. */
const GRACE_MS = 4000;
/** A duel waits for its players, so they come back quickly, and a little apart from each other. */
const RETRIES = { minReconnectionDelay: 300 + 300 * Math.random(), maxReconnectionDelay: 2000 };
/** After these there is no room to go back to. */
const ENDINGS: Refusal[] = ['noRoom', 'left', 'removed', 'calledOff', 'missed'];

/** Leaves the player's result, or the page that they are on, for another of the room's. */
export type Go = (view: 'lobby' | 'watch') => void;

export interface Arrival {
  /** The invitation, or without a seat the watch link. */
  link: RoomLink;
  seat?: Seat;
  site: Site;
  /** Aborts when the page is left. */
  signal: AbortSignal;
}

/** A stay in a room, for as long as its page is open: owns the socket, and keeps what the device has to. */
export class Session {
  readonly client: RoomClient;
  readonly filing: Filing;
  /** The latest, for a few seconds each. */
  @observable notices: Notice[] = [];
  /** The server has been out of reach for longer than connecting takes. */
  @observable isCutOff = false;

  readonly #socket: ReconnectingSocket;
  #takesOver = false;
  #connectedAt = performance.now();

  constructor(private readonly arrival: Arrival) {
    const { signal } = arrival;
    const socket = new ReconnectingSocket(socketOf(this.server), [], {
      ...RETRIES,
      maxEnqueuedMessages: 0,
    });
    this.#socket = socket;
    this.filing = new Filing(arrival.seat?.name ?? '');
    const client = new RoomClient({
      send: (text) => socket.send(text),
      reconnect: () => socket.reconnect(),
      now: () => performance.now(),
      greeting: () => this.#greeting(),
      notice: (notice) => this.#show(notice),
      file: (finished) => this.filing.file(finished),
    });
    this.client = client;
    socket.addEventListener('open', () => client.opened());
    socket.addEventListener('message', ({ data }) => client.receive(String(data)));
    socket.addEventListener('close', () => client.closed());
    const noteHidden = () => client.setHidden(document.hidden);
    // Before the controls hear of it, so that the room knows why the game has stopped.
    addEventListener('visibilitychange', noteHidden, { signal, capture: true });
    const leavePage = () => {
      client.setHidden(true);
      if (!client.refusal) this.#remember();
    };
    addEventListener('pagehide', leavePage, { signal });
    addEventListener('pageshow', noteHidden, { signal });
    noteHidden();
    const timer = setInterval(() => this.#update(), UPDATE_MS);
    const stops = [
      watch(
        () => client.match,
        (match) => match && this.#restoreTotals(match),
      ),
      watch(
        () => client.refusal,
        (refusal) => refusal && socket.close(),
      ),
      watch(
        () => this.#standing,
        () => this.#remember(),
      ),
    ];
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      client.setHidden(true);
      socket.close();
      if (!client.refusal) this.#store();
    });
    void orUnread(forgetOldRooms());
  }

  get server(): string {
    return this.arrival.link.server ?? thisSite();
  }

  get isHost(): boolean {
    return this.client.you !== undefined && this.client.you.id === this.client.room?.host;
  }

  get watchLink(): RoomLink {
    const { link, seat } = this.arrival;
    return seat ? { ...link, key: watchKeyOf(link.key) } : link;
  }

  /** Whoever came by the watch link has no invitation. */
  get links(): { site: string; invitation?: string; watch: string } {
    const { link, seat, site } = this.arrival;
    return {
      site: site.shared,
      invitation: seat && site.shared + makeRoomAddress('join', link),
      watch: site.shared + makeRoomAddress('watch', this.watchLink),
    };
  }

  /** They are offered again in the player's next room. */
  choose(choices: Partial<Choices>): void {
    const { name, game } = choices;
    if (name !== undefined) settings.change({ name });
    if (game) settings.change({ pairing: settings.value.pairing.with(0, game) });
    this.client.send({ type: 'choose', choices });
  }

  change(terms: Partial<Terms>): void {
    const { rules } = terms;
    if (rules !== undefined && this.isHost)
      settings.change({ modes: { ...settings.value.modes, [FRIEND_MODE]: { rules } } });
    this.client.send({ type: 'change', terms });
  }

  /** It does not wait for the server's answer, since the page may be going. */
  leave(): void {
    this.client.send({ type: 'leave' });
    this.client.refusal = 'left';
  }

  /** After a refusal. `takesOver` takes the seat from another tab. */
  tryAgain(takesOver = false): void {
    this.#takesOver = takesOver;
    this.client.refusal = undefined;
    this.#socket.reconnect();
  }

  #greeting(): Greeting {
    const { link, seat } = this.arrival;
    if (!seat) return { type: 'watch', key: link.key };
    const { name, pairing, modes } = settings.value;
    const { key, secret, isNew } = seat.membership;
    return {
      type: 'join',
      key,
      secret,
      tab: seat.tab,
      opens: isNew ? { rules: modes[FRIEND_MODE]?.rules } : undefined,
      takesOver: this.#takesOver,
      isHidden: document.hidden,
      choices: { name, game: pairing[0], handicap: HANDICAP.initial },
    };
  }

  #update(): void {
    const { client } = this;
    client.update();
    if (client.isConnected) {
      this.#connectedAt = performance.now();
      this.#takesOver = false;
    }
    this.isCutOff = performance.now() - this.#connectedAt > GRACE_MS;
  }

  #show(notice: Notice): void {
    if (notice.type === 'changed' && notice.by === this.client.you?.id) return;
    this.notices = [...this.notices, notice].slice(-MOST_NOTICES);
    setTimeout(() => (this.notices = this.notices.filter((each) => each !== notice)), NOTICE_MS);
  }

  /** What home should offer of this room. Undefined until the server has said. */
  get #standing(): 'match' | 'room' | 'nothing' | undefined {
    const { you, me, room, match, refusal } = this.client;
    // Whoever is removed from a match has its result to come back for.
    if (refusal === 'removed' && typeof match?.seat === 'number' && !match.state?.result)
      return 'match';
    if (refusal && ENDINGS.includes(refusal)) return 'nothing';
    if (!you || !room) return undefined;
    if (me?.match || you.owed.length > 0) return 'match';
    // Two strangers' room is worth going back to only for its match.
    return room.isRated ? (room.shown ? 'nothing' : 'match') : 'room';
  }

  #restoreTotals({ head, totals }: MatchClient): void {
    const { match, ...counted } = this.arrival.seat?.membership.totals ?? {};
    if (match === head.number) Object.assign(totals, counted);
  }

  #remember(): void {
    const { seat } = this.arrival;
    const standing = this.#standing;
    if (!seat) return;
    // A room that has been left is still stored, so that coming back keeps the player's points.
    const facts = {
      isNew: false,
      isOffered: standing !== 'nothing',
      hasMatch: standing === 'match',
    };
    if (standing) seat.membership = { ...seat.membership, ...facts };
    this.#store();
    updateEntry({ room: seat });
  }

  #store(): void {
    const { seat } = this.arrival;
    const { match } = this.client;
    if (!seat) return;
    const { presses, faults } = match?.totals ?? { presses: 0, faults: 0 };
    if (match && presses > 0)
      seat.membership.totals = { match: match.head.number, presses, faults };
    void memberships.put(seat.name, { ...seat.membership, date: Date.now() });
  }
}
