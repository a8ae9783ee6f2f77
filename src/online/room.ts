import { rivalOf } from '../engine/match/match.ts';
import { makeBase64 } from '../formats/base64.ts';
import type { Status } from '../formats/online/messages.ts';
import { GUEST, HOST, type MatchTerms, type Terms } from '../formats/online/terms.ts';
import type { SavedMatch, SavedRoom } from '../formats/stored/room.ts';
import { Broadcaster } from './broadcaster.ts';
import { Channel } from './channel.ts';
import { Joining } from './joining.ts';
import { newMatch, OnlineMatch } from './online-match.ts';
import { Outbox, type StoreRoom } from './outbox.ts';
import { topicOf, type Clock, type Clocks, type Relay, type Topic } from './relay.ts';
import { Repeater, stampClock } from './timing.ts';

const STATUS_GAP_MS = 1000;
/** In play, the moves show that the rival is there. */
const STATUS_GAP_IN_PLAY_MS = 4000;
const ABSENT_MS = 5000;

/** What a room needs from the page around it. */
export interface RoomHost {
  relay: Relay;
  now: Clock;
  /** How many times this device has opened the room. */
  opening: number;
  name(): string;
  newSeed(): number;
  keep: StoreRoom;
}

/** One player's side of a room: who is there, the terms, Ready, and one match after another. */
export class Room {
  match: OnlineMatch | null;

  readonly #state: Omit<SavedRoom, 'match'>;
  readonly #clocks: Clocks;
  readonly #broadcaster?: Broadcaster;
  readonly #sending: Repeater;
  readonly #outbox: Outbox;
  #joining?: Joining;
  #channel?: Channel;
  /** The rival's latest. */
  #status?: Status;
  #isUnsupported = false;

  constructor(
    { match, ...state }: SavedRoom,
    private readonly host: RoomHost,
  ) {
    const { relay, now, opening } = host;
    this.#state = state;
    this.#clocks = { now, stamp: stampClock(now, opening) };
    this.#sending = new Repeater(now);
    this.#outbox = new Outbox(host.keep);
    this.match = match && this.#open(match);
    if (state.seat === HOST) this.#broadcaster = new Broadcaster(state, relay, this.#clocks);
    else if (!state.rivalKey) this.#joining = new Joining(state, relay, now);
    this.#listen();
  }

  /** What there is to show. It is plain data, so that a screen can tell when it has changed. */
  get view() {
    const { seat, terms, isReady, phase, rivalKey } = this.#state;
    const roundTrip = this.#channel?.roundTrip ?? null;
    return {
      seat,
      terms,
      isReady,
      names: this.#names,
      isClosed: phase === 'closed',
      /** Why a guest cannot have the seat, or why the two cannot play. */
      refusal: this.#isUnsupported ? ('unsupported' as const) : (this.#joining?.refusal ?? null),
      hasRival: rivalKey !== null,
      isRivalHere: this.#isRivalHere,
      isRivalReady: this.#isRivalReady,
      /** Whether the rival knows that the room has closed. */
      hasRivalClosed: this.#status?.isClosed ?? false,
      roundTrip: roundTrip === null ? null : Math.round(roundTrip),
      watchers: this.#broadcaster?.watchers ?? this.#status?.watchers ?? 0,
      series: this.match?.series ?? [0, 0],
    };
  }

  /** The host's revisions are even and the guest's odd, so of two changes made at once, one wins. */
  choose(choices: Omit<Terms, 'revision'>): void {
    const { seat, terms } = this.#state;
    const revision = terms.revision + (terms.revision % 2 === seat ? 2 : 1);
    this.#adopt({ ...choices, revision });
  }

  setReady(isReady: boolean): void {
    this.#state.isReady = isReady && !this.#isPlaying;
  }

  /** Closes the room for good. A match under way is lost. */
  leave(): void {
    this.match?.halt('left');
    this.#state.phase = 'closed';
  }

  /** To be called often, and after each change: starts a match, runs it, and sends what is due. */
  update(): void {
    const state = this.#state;
    const isOpen = state.phase !== 'closed';
    if (isOpen && state.seat === HOST && state.isReady && this.#isRivalReady) {
      const number = (this.match?.start.number ?? 0) + 1;
      const series = this.match?.series ?? [0, 0];
      this.#begin({ number, seed: this.host.newSeed(), terms: state.terms, series });
    }
    this.match?.update();
    if (isOpen)
      state.phase = this.#isPlaying ? 'match' : this.#joining?.refusal ? 'refused' : 'room';
    const due = [...this.#takeDue()];
    if (due.length > 0) this.#outbox.post({ ...state, match: this.match?.saved ?? null }, due);
  }

  get #isPlaying(): boolean {
    return this.match !== null && !this.match.hasEnded;
  }

  get #names(): string[] {
    const { seat, rivalName } = this.#state;
    return [rivalName, rivalName].with(seat, this.host.name());
  }

  get #isRivalHere(): boolean {
    const heardAt = this.#channel?.heardAt ?? -Infinity;
    return this.host.relay.isConnected && this.host.now() - heardAt < ABSENT_MS;
  }

  get #isRivalReady(): boolean {
    const status = this.#status;
    if (!status?.isReady || !this.#isRivalHere) return false;
    const isForNext = status.match?.start.number === this.match?.start.number;
    return isForNext && status.terms.revision === this.#state.terms.revision;
  }

  #open(saved: SavedMatch): OnlineMatch {
    return new OnlineMatch(saved, this.#state.seat, {
      now: this.host.now,
      isConnected: () => this.host.relay.isConnected,
      roundTrip: () => this.#channel?.roundTrip ?? 0,
    });
  }

  #begin(start: MatchTerms): void {
    this.match = this.#open(newMatch(start));
    this.#state.isReady = false;
  }

  #adopt(terms: Terms): void {
    Object.assign(this.#state, { terms, isReady: false });
  }

  #listen(): void {
    const { seat, rivalKey } = this.#state;
    if (rivalKey) this.#channel = new Channel(this.#state, rivalKey, this.host.relay, this.#clocks);
    const others: Topic[] = seat === HOST ? ['ask'] : rivalKey ? [] : ['all'];
    this.host.relay.listen([topicOf(rivalOf(seat)), ...others], (topic, packet) => {
      this.#receive(topic, packet);
      // A hidden page's timers are slow, but it still answers.
      this.update();
    });
  }

  #receive(topic: Topic, packet: Uint8Array): void {
    if (topic === 'ask' || topic === 'all') {
      const rivalKey = (this.#broadcaster ?? this.#joining)?.hear(packet);
      if (!rivalKey || this.#state.phase === 'closed') return;
      this.#state.rivalKey = rivalKey;
      this.#state.terms = this.#joining?.terms ?? this.#state.terms;
      this.#joining = undefined;
      return this.#listen();
    }
    const message = this.#channel?.read(packet);
    if (message === 'unsupported') this.#isUnsupported = true;
    else if (message?.kind === 'moves') this.match?.hear(message);
    else if (message) this.#hearStatus(message);
  }

  #hearStatus(status: Status): void {
    const state = this.#state;
    const { match } = status;
    this.#status = status;
    this.#isUnsupported = false;
    state.rivalName = status.name;
    if (status.terms.revision > state.terms.revision) this.#adopt(status.terms);
    const isNext = match?.start.number === (this.match?.start.number ?? 0) + 1;
    if (isNext && state.seat === GUEST && !this.#isPlaying) this.#begin(match.start);
    if (match?.stop && match.start.number === this.match?.start.number) {
      this.match.halt(match.stop.reason, match.stop.by);
    }
    // A match that the rival has seen to its end gets its last moves first.
    const isPlayedOut = match?.hasEnded && match.start.number === this.match?.start.number;
    if (!status.isClosed || (isPlayedOut && this.#isPlaying)) return;
    this.match?.halt('left', rivalOf(state.seat));
    state.phase = 'closed';
  }

  /** Moves are sent until the rival too has seen the match to its end. */
  get #owesMoves(): boolean {
    const own = this.match;
    const theirs = this.#status?.match;
    if (!own || own.stop) return false;
    const matchesAhead = (theirs?.start.number ?? 0) - own.start.number;
    return !own.hasEnded || matchesAhead < 0 || (matchesAhead === 0 && !theirs?.hasEnded);
  }

  /** What is due to be sent, each as a function that sends it. */
  *#takeDue(): Generator<() => void> {
    const { match } = this;
    const channel = this.#channel;
    const broadcaster = this.#broadcaster;
    const joining = this.#joining;
    const { terms, isReady, rivalKey, phase } = this.#state;
    const { isBusy } = this.#outbox;
    const shared = {
      terms,
      match: match && { start: match.start, stop: match.stop, hasEnded: match.hasEnded },
      isClosed: phase === 'closed',
    };
    const watchers = broadcaster?.watchers ?? 0;
    const status = {
      kind: 'status',
      name: this.host.name(),
      isReady,
      watchers,
      ...shared,
    } as const;
    const gap = isBusy ? Infinity : match?.runner.isLive ? STATUS_GAP_IN_PLAY_MS : STATUS_GAP_MS;
    // A status is queued even before there is a rival, because posting it is what stores the room.
    if (this.#sending.sendsNow(gap, JSON.stringify([status, Boolean(channel), phase])))
      yield () => channel?.send(status);
    const moves = this.#owesMoves && match?.takeMoves(isBusy);
    if (moves) yield () => channel?.send(moves);
    if (joining?.sendsNow()) yield () => joining.ask();
    if (!broadcaster || isBusy) return;
    const guest = rivalKey && makeBase64(rivalKey);
    const notice = {
      kind: 'notice',
      guest,
      names: this.#names,
      isHeld: Boolean(match?.wait),
      ...shared,
    } as const;
    for (const each of broadcaster.takeBroadcasts(notice, match))
      yield () => broadcaster.send(each);
  }
}
