import { isOver } from '../engine/game.ts';
import { Log } from '../engine/history/log.ts';
import { Recording } from '../engine/history/recording.ts';
import { TICK_MS } from '../engine/time.ts';
import type { Feed, Notice } from '../formats/online/messages.ts';
import type { MatchTerms } from '../formats/online/terms.ts';
import { GameRunner } from '../runtime/game-runner.ts';
import { LogSource } from '../runtime/log-source.ts';
import { FEED_GAP_MS } from './broadcaster.ts';
import { Listener } from './listener.ts';
import { newMatch } from './online-match.ts';
import { Repeater } from './timing.ts';
import type { Clock, Relay } from './relay.ts';

const ASK_GAP_MS = 4000;
const URGENT_ASK_GAP_MS = 400;
/** The host sends a notice several times within this. */
const SILENCE_MS = 10_000;
const MAX_LAG_TICKS = (2 * FEED_GAP_MS) / TICK_MS;
/** Further behind than this, the match is played through unseen and unheard. */
const FAR_BEHIND_TICKS = 240;
const CATCH_UP_STEPS = 2000;

/** A match that is followed from the host's feeds. */
export class WatchedMatch {
  readonly runner = new GameRunner();
  readonly recording: Recording;

  readonly #sources = [0, 1].map(() => new LogSource(new Log(), 0, MAX_LAG_TICKS));
  #latest = { stamp: 0, lengths: [Infinity, Infinity] };

  constructor(readonly start: MatchTerms) {
    this.recording = new Recording(newMatch(start).game);
    this.runner.pausesOnStall = false;
    this.runner.load(this.recording);
    this.#sources.forEach((source, seat) => {
      this.runner.attach(seat, {
        isRemote: true,
        play: (...step) => this.isFarBehind || source.play(...step),
      });
    });
  }

  /** The bytes of each log that have come. */
  get has(): number[] {
    return this.#sources.map(({ log }) => log.end.length);
  }

  get hasGap(): boolean {
    return this.has.some((length, seat) => length < this.#latest.lengths[seat]);
  }

  get isFarBehind(): boolean {
    const { game } = this.recording;
    const lags = this.#sources.map(({ ticks }, seat) => ticks - game.players[seat].tick);
    return !isOver(game) && Math.min(...lags) > FAR_BEHIND_TICKS;
  }

  hear({ stamp, match, slices, lengths }: Feed): void {
    if (match !== this.start.number) return;
    slices.forEach((slice, seat) => this.#sources[seat].add(slice));
    if (stamp > this.#latest.stamp) this.#latest = { stamp, lengths };
  }

  /** Plays a bounded number of steps, if it is far behind. The seats stay level, so none is taken back. */
  catchUp(): void {
    if (!this.isFarBehind) return;
    const { recording } = this;
    const step = (seat: number) =>
      this.#sources[seat].step(recording, seat, this.#sources[seat].ticks);
    for (let steps = 0; steps < CATCH_UP_STEPS && this.isFarBehind; steps++) {
      const [left, right] = recording.game.players;
      const behind = left.tick <= right.tick ? 0 : 1;
      if (!step(behind) && !step(1 - behind)) break;
    }
    this.runner.jumped();
  }
}

/** Watches a room, from whatever moment it comes in. */
export class Spectator {
  match: WatchedMatch | null = null;

  readonly #listener: Listener;
  readonly #asking: Repeater;

  /** `id` is a random number, by which the host counts those who watch. */
  constructor(
    watchKey: Uint8Array,
    private readonly id: number,
    private readonly relay: Relay,
    private readonly now: Clock,
  ) {
    this.#listener = new Listener(watchKey, relay, now);
    this.#asking = new Repeater(now);
    relay.listen(['all'], (_, packet) => this.#receive(packet));
  }

  get notice(): Notice | null {
    return this.#listener.notice;
  }

  get isUnsupported(): boolean {
    return this.#listener.isUnsupported;
  }

  get isHearing(): boolean {
    return this.relay.isConnected && this.now() - this.#listener.heardAt < SILENCE_MS;
  }

  update(): void {
    const { match, notice, id } = this;
    match?.catchUp();
    if (notice?.match?.stop) match?.runner.pause();
    else match?.runner.start(this.now());
    const has = match?.hasGap ? match.has : null;
    const gap = has || !notice ? URGENT_ASK_GAP_MS : ASK_GAP_MS;
    if (this.relay.isConnected && this.#asking.sendsNow(gap)) {
      this.#listener.ask({ kind: 'watch', id, isNew: !this.isHearing || !notice, has });
    }
  }

  #receive(packet: Uint8Array): void {
    const feed = this.#listener.hear(packet);
    const start = this.notice?.match?.start;
    if (start && start.number !== this.match?.start.number) this.match = new WatchedMatch(start);
    if (feed) this.match?.hear(feed);
  }
}
