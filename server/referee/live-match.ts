import { startGame } from '../../src/engine/game.ts';
import { followAll } from '../../src/engine/history/follow.ts';
import { sliceOf } from '../../src/engine/history/log-slice.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import type { MatchHead, Update } from '../../src/formats/online/news.ts';
import { makeSlice, type SentSlice } from '../../src/formats/online/slices.ts';
import { SEND_MS } from '../../src/online/timing.ts';
import type { Outbox } from '../rooms/outbox.ts';
import type { MatchStore, StoredMatch } from '../store/store.ts';
import { Referee, UNSTORED_TICKS, type Surroundings } from './referee.ts';
import { Transcript } from './transcript.ts';

interface Follower {
  send(text: string): void;
}

/** Remembers how far each seat's log has been taken, and gives what has come since. */
class Bookmark {
  #marks: { length: number; tick: number }[] = [];

  constructor(private readonly recording: Recording) {}

  take(): SentSlice[] {
    const { logs, game } = this.recording;
    const before = this.#marks;
    this.#marks = logs.map(({ end }, seat) => ({
      length: end.length,
      tick: game.players[seat].tick,
    }));
    return this.#marks.flatMap(({ length, tick }, seat) => {
      const old = before.at(seat) ?? { length: 0, tick: 0 };
      if (length === old.length && tick === old.tick) return [];
      return [makeSlice(seat, sliceOf(logs[seat], tick, old.length, Infinity))];
    });
  }
}

export function transcriptOf({ head, parts }: StoredMatch): Transcript {
  const transcript = new Transcript(head);
  for (const { slices, checkpoint } of parts) {
    const { clock, seats, orders, result } = checkpoint;
    transcript.add({ slices, clock, orders, state: { seats, hold: null, result } });
  }
  return transcript;
}

/** A match under way: stores what its referee decides, and then tells those who follow it. */
export class LiveMatch {
  readonly referee: Referee;
  readonly transcript: Transcript;
  readonly followers = new Set<Follower>();

  readonly #sent: Bookmark;
  readonly #stored: Bookmark;
  #parts: number;
  #storedClock = -Infinity;
  #sentAt = -Infinity;
  #told = { state: '', orders: '' };

  /** `stored` has no parts if the match is new. */
  constructor(
    stored: StoredMatch,
    private readonly store: MatchStore,
    private readonly outbox: Outbox,
    private readonly around: Surroundings,
  ) {
    const { head, parts } = stored;
    const recording = new Recording(startGame(head.setup));
    this.transcript = transcriptOf(stored);
    Array.from(followAll(recording, this.transcript.copies));
    this.referee = new Referee(head, recording, around, parts.at(-1)?.checkpoint);
    [this.#sent, this.#stored] = [new Bookmark(recording), new Bookmark(recording)];
    this.#sent.take();
    this.#stored.take();
    this.#parts = parts.length;
    if (parts.length === 0) outbox.waitFor(store.begin(head));
    this.referee.hasNews = true;
    this.publish();
  }

  get head(): MatchHead {
    return this.transcript.head;
  }

  /** Tells what has happened, if it is news or it is time to. It must not be called after the result. */
  publish(): void {
    const { referee } = this;
    const now = this.around.now();
    if (!referee.hasNews && Math.abs(now - this.#sentAt) < SEND_MS) return;
    this.#sentAt = now;
    if (referee.hasNews || referee.clock.tick - this.#storedClock > UNSTORED_TICKS) this.save();
    referee.hasNews = false;
    const update = this.#update();
    const { slices, state, orders } = update;
    if (referee.clock.isHeld && slices.length === 0 && !state && !orders) return;
    this.outbox.add(() => {
      this.transcript.add(update);
      const text = JSON.stringify(update);
      for (const follower of this.followers) follower.send(text);
    });
  }

  save(): void {
    const { checkpoint, recording } = this.referee;
    const { number } = this.head;
    this.#storedClock = checkpoint.clock;
    // A finished match is kept in one piece.
    const slices = (checkpoint.result ? new Bookmark(recording) : this.#stored).take();
    const part = { slices, checkpoint };
    this.outbox.waitFor(
      checkpoint.result
        ? this.store.finish(number, part)
        : this.store.put(number, this.#parts, part),
    );
    // A part without moves is written over by the next, so a match that stands still does not grow.
    if (slices.length > 0) this.#parts++;
  }

  #update(): Update {
    const { clock, state, aiming } = this.referee;
    const { orders } = aiming;
    const before = this.#told;
    this.#told = { state: JSON.stringify(state), orders: JSON.stringify(orders) };
    return {
      type: 'update',
      number: this.head.number,
      slices: this.#sent.take(),
      clock: clock.tick,
      countdownMs: Math.round(clock.countdownMs),
      resumes: clock.resumes,
      ...(this.#told.state !== before.state && { state }),
      ...(this.#told.orders !== before.orders && { orders }),
    };
  }
}
