import type { Logger } from 'pino';
import type { Member, Refusal } from '../../src/formats/online/news.ts';
import type { Ask } from '../../src/runtime/bot-thinker.ts';
import { logFault } from '../log.ts';
import type { LiveMatch } from '../referee/live-match.ts';
import type { Referee } from '../referee/referee.ts';
import type { Store, StoredMatch } from '../store/store.ts';
import { Arrivals, calledOffFor } from './arrivals.ts';
import { Audience } from './audience.ts';
import { isBot, isReady, membersOf, type RoomDocument, type StoredMember } from './document.ts';
import { Listing } from './listing.ts';
import { Outbox } from './outbox.ts';
import { Programme } from './programme.ts';
import { nameMembers, rate } from './rated.ts';
import type { Visit } from './visit.ts';

/** A room of 200 changes many times a second, and each change goes to all of them. */
const SHOW_MS = 100;
/** The room passes on when others have been without its host for this long. */
const HOSTLESS_MS = 60_000;
/** Someone who has never played, such as a chat app's own browser, is forgotten this long after going. */
const UNSEEN_MS = 120_000;
/** Bots play on for this long with nobody there to see it. */
const DESERTED_MS = 60_000;
const TIDY_MS = 1000;

/** What all rooms share. */
export interface Grounds {
  store: Store;
  log: Logger;
  ask: Ask;
  now: () => number;
  newSeed: () => number;
  /** Whether this process cannot reach the others, through which players may be connected. */
  isCutOff: () => boolean;
  /** How many more of the weakest bots there is room for. */
  spareBots: () => number;
}

/** An open room: its members, who of them is connected, and its matches. */
export class Room {
  readonly outbox: Outbox;
  readonly audience: Audience;
  readonly programme: Programme;

  readonly #listing: Listing;
  readonly #arrivals: Arrivals;
  #isUnsaved = false;
  #isUnshown = false;
  #shownAt = -Infinity;
  #tidiedAt = -Infinity;
  #hostSeenAt: number;
  #visitedAt: number;
  /** When each member was last connected. */
  readonly #seenAt = new WeakMap<StoredMember, number>();

  constructor(
    readonly document: RoomDocument,
    readonly grounds: Grounds,
    unfinished: StoredMatch[] = [],
  ) {
    const { store, log, ask, now, newSeed } = grounds;
    this.#hostSeenAt = this.#visitedAt = now();
    this.outbox = new Outbox(now);
    this.audience = new Audience(this.outbox);
    this.#arrivals = new Arrivals(document, now());
    this.#listing = new Listing(document, store);
    this.programme = new Programme(
      document,
      {
        ask,
        now,
        newSeed,
        store: store.matchesOf(document),
        outbox: this.outbox,
        isStalled: () => this.outbox.isStalled || this.#isPartedBySite,
        isHere: (member) => this.isHere(member),
        saveRoom: () => this.save(),
        rate: (match, players) => this.#rate(match, players),
        onFoul: (foul) => log.warn({ foul }, 'A seat was refused'),
      },
      unfinished,
    );
  }

  /** Nobody is connected, and nothing would happen until somebody is. */
  get isDormant(): boolean {
    const matches = [...this.programme.matches.values()];
    return this.audience.visits.size === 0 && matches.every(({ referee }) => referee.clock.isHeld);
  }

  isHere(member: StoredMember): boolean {
    return isBot(member) || this.audience.visitOf(member)?.isHidden === false;
  }

  /** To be called after any change, which is then stored and shown. */
  changed(): void {
    this.programme.startIfBothReady();
    this.#isUnsaved = this.#isUnshown = true;
  }

  save(): void {
    this.#isUnsaved = false;
    this.#isUnshown = true;
    this.outbox.waitFor(this.grounds.store.saveRoom(this.document));
  }

  enter(visit: Visit): void {
    const earlier = visit.member && this.audience.visitOf(visit.member);
    if (earlier) this.exit(earlier, 'elsewhere');
    this.audience.add(visit);
    if (this.audience.visits.size === 1) this.#dropSpareBots(visit);
    if (visit.member) this.changed();
    this.#isUnshown = true;
  }

  /** With a reason, it is the server that closes the connection. */
  exit(visit: Visit, reason?: Refusal): void {
    if (!this.audience.remove(visit)) return;
    visit.end(reason);
    this.#isUnshown = true;
    if (visit.member)
      this.atSeatOf(visit.member, (referee, seat) => referee.noteDisconnected(seat));
  }

  /** Takes a member out of the room, and out of any match. */
  dismiss(member: StoredMember, departure: 'left' | 'removed'): void {
    Object.assign(member, { departure, isSeated: false });
    this.atSeatOf(member, (referee, seat) => referee.dismiss(seat, departure));
    const visit = this.audience.visitOf(member);
    if (visit) this.exit(visit, departure);
    if (member.id === this.document.host) this.#passOn();
  }

  /** Has the referee of the member's match do something, if they are in one, or in the one named. */
  atSeatOf(
    member: StoredMember,
    decide: (referee: Referee, seat: number) => void,
    match = this.programme.matchOf(member),
  ): void {
    const seat = match?.head.members.indexOf(member.id) ?? -1;
    if (match && seat >= 0) this.programme.rule(match, () => decide(match.referee, seat));
  }

  update(): void {
    const now = this.grounds.now();
    const { number } = this.programme.shown ?? {};
    this.programme.update();
    this.#isUnshown ||= number !== this.programme.shown?.number;
    if (Math.abs(now - this.#tidiedAt) >= TIDY_MS) this.#tidy(now);
    if (this.#isUnshown && Math.abs(now - this.#shownAt) >= SHOW_MS) this.#show(now);
    this.audience.beat(now);
  }

  /** Stores all that is unstored, for a room that is about to be let go of. */
  shelve(): void {
    if (this.#isUnsaved) this.save();
    for (const match of this.programme.matches.values()) match.save();
    this.#listing.update(0, false, this.grounds.now());
  }

  /** Nobody is to lose a rated match for that. */
  get #isPartedBySite(): boolean {
    const { isRated = false, members } = this.document;
    return (
      isRated && this.grounds.isCutOff() && !members.every((each) => this.audience.visitOf(each))
    );
  }

  #rate(match: LiveMatch, players: string[]): void {
    const { store, log, now } = this.grounds;
    rate(match, players, store);
    nameMembers(this.document, store, now()).then(
      () => (this.#isUnshown = true),
      (error: unknown) => logFault(log, error, 'New ratings could not be read'),
    );
  }

  /** For a rated room whose first match has not begun in time. */
  #callOff(): void {
    const { document, grounds } = this;
    const { culprit } = this.#arrivals;
    document.calledOff = culprit ? [culprit.id] : [];
    if (culprit?.player) void grounds.store.noteLeaving(culprit.player, grounds.now());
    this.save();
    for (const visit of this.audience.visits)
      this.exit(visit, calledOffFor(document, visit.member));
  }

  /** Other rooms may have taken the bots' places while this one was only stored. */
  #dropSpareBots(visit: Visit): void {
    for (const bot of membersOf(this.document).filter(isBot).reverse()) {
      if (this.grounds.spareBots() >= 0) return;
      if (this.programme.matchOf(bot)) continue;
      this.dismiss(bot, 'left');
      this.audience.tell({ type: 'noBot', level: bot.level }, [visit]);
    }
  }

  #tidy(now: number): void {
    const { document, audience, programme } = this;
    this.#tidiedAt = now;
    if (audience.visits.size > 0) this.#visitedAt = now;
    // Two bots may never finish each other off.
    if (now - this.#visitedAt >= DESERTED_MS)
      programme.stopWhere(({ referee }) => referee.clock.isRunning);
    const connected = membersOf(document).filter((member) => audience.visitOf(member));
    this.#listing.update(connected.length, programme.matches.size > 0, now);
    if (!document.isRated) this.#tidyMembers(connected, now);
    else if (this.#arrivals.isOverdue((member) => this.isHere(member), now)) this.#callOff();
  }

  #tidyMembers(connected: StoredMember[], now: number): void {
    const { document, audience, programme } = this;
    for (const member of document.members)
      if (connected.includes(member) || !this.#seenAt.has(member)) this.#seenAt.set(member, now);
    const host = membersOf(document).find(({ id }) => id === document.host);
    if (connected.length === 0 || (host && connected.includes(host))) this.#hostSeenAt = now;
    else if (!host || now - this.#hostSeenAt >= HOSTLESS_MS) this.#passOn();

    const isForgotten = (member: StoredMember) => {
      if (member === host || member.owed.length > 0 || audience.visitOf(member)) return false;
      if (programme.matchOf(member)) return false;
      if (isBot(member)) return member.departure !== undefined;
      if (member.played > 0 || member.tournament || member.departure === 'removed') return false;
      const isLongGone = now - (this.#seenAt.get(member) ?? now) >= UNSEEN_MS;
      // They could not come back into a locked room.
      return member.departure === 'left' || (isLongGone && !document.isLocked);
    };
    if (!document.members.some(isForgotten)) return;
    document.members = document.members.filter((member) => !isForgotten(member));
    this.changed();
  }

  /** To whoever has been in the room longest, of those who are connected. */
  #passOn(): void {
    const next = membersOf(this.document).find((member) => this.audience.visitOf(member));
    if (next) this.document.host = next.id;
    this.changed();
  }

  #show(now: number): void {
    const { document, programme, audience } = this;
    if (this.#isUnsaved) this.save();
    this.#isUnshown = false;
    this.#shownAt = now;
    const matchOf = new Map(
      [...programme.matches.values()].flatMap(({ head }) =>
        head.members.map((id) => [id, head.number]),
      ),
    );
    const members = membersOf(document).map((member): Member => {
      const { id, name, game, handicap, level, isSeated, points, wins, played, tournament } =
        member;
      return {
        ...{ id, name, game, handicap, level, isSeated, points, wins, played },
        rating: member.rating,
        isHere: this.isHere(member),
        isReady: isReady(document, member),
        match: matchOf.get(id) ?? null,
        tournament: tournament && {
          points: tournament.points,
          streak: tournament.streak,
          place: tournament.place,
        },
      };
    });
    const { terms, revision, host, isLocked, isListed, isRated, tournament, code } = document;
    const [{ shown }, { watchers }] = [programme, audience];
    audience.show(
      { terms, revision, host, isLocked, isListed, isRated, tournament, shown, watchers },
      members,
      code,
      now,
    );
  }
}
