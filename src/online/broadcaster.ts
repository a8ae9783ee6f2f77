import { sliceOf } from '../engine/history/log-slice.ts';
import { audienceKeyOf, isPublicKey, proofOf, publicKeyOf } from '../formats/online/keys.ts';
import {
  MAX_WATCHERS,
  RequestSchema,
  writeBroadcast,
  type Feed,
  type Notice,
  type Unstamped,
} from '../formats/online/messages.ts';
import { makeSignedPacket, parsePacket } from '../formats/online/packets.ts';
import type { SavedRoom } from '../formats/stored/room.ts';
import { MAX_SLICE_BYTES, type OnlineMatch } from './online-match.ts';
import { Repeater } from './timing.ts';
import type { Clocks, Relay } from './relay.ts';

/** Someone who has not been heard from for this long has stopped watching. */
const GONE_MS = 12_000;
const NOTICE_GAP_MS = 4000;
const NEWCOMER_GAP_MS = 400;
export const FEED_GAP_MS = 500;
/** Each feed repeats what was new in so many before it, in case they were lost. */
const FEEDS_REPEATED = 2;
/** The least time between two feeds that fill a spectator's gap, however many are asking. */
const BACKFILL_GAP_MS = 300;

/**
 * The host's side of the `ask` and `all` topics: it admits one guest, and keeps spectators up to
 * date.
 */
export class Broadcaster {
  readonly #hostKey: Uint8Array;
  /** By id, when each was last heard from. */
  readonly #watchers = new Map<number, number>();
  /**
   * The spectators who have a gap, by id, with the length of each log that they have. They are
   * served in the order in which they asked.
   */
  readonly #missing = new Map<number, number[]>();
  readonly #repeaters: Record<'notice' | 'feed' | 'backfill', Repeater>;
  /** The lengths of the logs at each of the last few feeds. */
  #fedLengths: number[][] = [];
  #hasNewcomer = false;

  constructor(
    private readonly room: Pick<SavedRoom, 'secret' | 'watchKey' | 'seatKey' | 'rivalKey'>,
    private readonly relay: Relay,
    private readonly clocks: Clocks,
  ) {
    const repeater = () => new Repeater(clocks.now);
    this.#hostKey = publicKeyOf(room.secret);
    this.#repeaters = { notice: repeater(), feed: repeater(), backfill: repeater() };
  }

  get watchers(): number {
    for (const [id, at] of this.#watchers) {
      if (this.clocks.now() - at > GONE_MS) this.#watchers.delete(id);
    }
    return this.#watchers.size;
  }

  /**
   * Takes a request. If it is from an invited guest and the seat is empty, returns the guest's key.
   */
  hear(packet: Uint8Array): Uint8Array | null {
    const { watchKey, seatKey, rivalKey } = this.room;
    const request = parsePacket(audienceKeyOf(watchKey), RequestSchema, packet);
    if (request === null || request === 'unsupported') return null;
    if (request.kind === 'join') {
      const { key, proof } = request;
      const isInvited = proof === proofOf(seatKey, key);
      this.#hasNewcomer ||= isInvited;
      return isInvited && !rivalKey && isPublicKey(key) ? key : null;
    }
    const { id, isNew, has } = request;
    if (this.#watchers.has(id) || this.watchers < MAX_WATCHERS)
      this.#watchers.set(id, this.clocks.now());
    if (has && this.#watchers.has(id)) this.#missing.set(id, has);
    this.#hasNewcomer ||= isNew;
    return null;
  }

  /** The broadcasts that are due. While nobody asks, there are none. */
  takeBroadcasts(notice: Unstamped<Notice>, match: OnlineMatch | null): Unstamped<Notice | Feed>[] {
    const isWatched = this.watchers > 0;
    if (!isWatched && !this.#hasNewcomer) return [];
    const due: Unstamped<Notice | Feed>[] = [];
    const gap = this.#hasNewcomer ? NEWCOMER_GAP_MS : NOTICE_GAP_MS;
    if (this.#repeaters.notice.sendsNow(gap, JSON.stringify(notice))) {
      this.#hasNewcomer = false;
      due.push(notice);
    }
    if (!match || !isWatched) return due;
    const feedGap = match.runner.isLive ? FEED_GAP_MS : NOTICE_GAP_MS;
    if (this.#repeaters.feed.sendsNow(feedGap, `${match.start.number} ${match.runner.status}`)) {
      this.#fedLengths = [
        ...this.#fedLengths.slice(-FEEDS_REPEATED - 1),
        match.recording.logs.map(({ end }) => end.length),
      ];
      due.push(feedOf(match, this.#fedLengths[0]));
    }
    const [waiting] = this.#missing;
    if (waiting && this.#repeaters.backfill.sendsNow(BACKFILL_GAP_MS)) {
      this.#missing.delete(waiting[0]);
      due.push(feedOf(match, waiting[1]));
    }
    return due;
  }

  send(message: Unstamped<Notice | Feed>): void {
    const stamped = writeBroadcast({ ...message, stamp: this.clocks.stamp() });
    this.relay.send('all', makeSignedPacket(this.room.secret, this.#hostKey, stamped));
  }
}

function feedOf(
  { start, recording: { game, logs } }: OnlineMatch,
  from: number[],
): Unstamped<Feed> {
  const slices = logs.map((log, seat) =>
    sliceOf(log, game.players[seat].tick, from[seat], MAX_SLICE_BYTES),
  );
  return { kind: 'feed', match: start.number, slices, lengths: logs.map(({ end }) => end.length) };
}
