import { LogCopy, sliceOf } from '../../src/engine/history/log-slice.ts';
import type { MatchHead, News, Update } from '../../src/formats/online/news.ts';
import {
  makeSlice,
  MAX_SLICE_BYTES,
  parseSlice,
  type SentSlice,
} from '../../src/formats/online/slices.ts';

/** A match as far as it has been told to those who follow it. */
export class Transcript {
  readonly copies: LogCopy[];
  #latest: Omit<Update, 'type' | 'slices'>;

  constructor(readonly head: MatchHead) {
    this.copies = head.members.map(() => new LogCopy());
    this.#latest = { number: head.number, clock: 0, countdownMs: 0, resumes: 0 };
  }

  add({ slices, ...rest }: Partial<Omit<Update, 'type'>> & { slices: SentSlice[] }): void {
    for (const slice of slices) this.copies[slice[0]].add(parseSlice(slice));
    Object.assign(this.#latest, rest);
  }

  /** The logs from these lengths on, as much of them as fits in a message. */
  answer(from: number[]): Extract<News, { type: 'match' }> {
    let room = MAX_SLICE_BYTES;
    let isWhole = true;
    const slices = this.copies.flatMap(({ log, ticks }, seat) => {
      if (!isWhole) return [];
      const slice = sliceOf(log, ticks, from.at(seat) ?? 0, room);
      room -= slice.bytes.length;
      isWhole = slice.from + slice.bytes.length === log.end.length;
      return [makeSlice(seat, slice)];
    });
    return { ...this.#latest, type: 'match', head: this.head, slices, isWhole };
  }
}
