import type { Report } from '../../engine/game.ts';
import type { Entry, Log } from '../../engine/history/log.ts';
import type { LogMark } from '../../engine/history/packed-log.ts';
import type { Recording } from '../../engine/history/recording.ts';

interface Reader {
  seat: number;
  entries: Iterator<Entry, undefined>;
  next?: Entry;
}

/** Has the seats other than one do again what their logs hold after `marks`. */
export class OtherSeats {
  readonly #readers: Reader[];

  constructor(logs: readonly Log[], marks: readonly LogMark[], own: number) {
    this.#readers = logs.flatMap((log, seat) => {
      if (seat === own) return [];
      const entries = log.entries(marks[seat]);
      return { seat, entries, next: entries.next().value };
    });
  }

  /** Enters all that is due before the next tick. */
  play(recording: Recording, report: Report): void {
    for (const reader of this.#readers) {
      const { seat, entries } = reader;
      const { tick } = recording.game.players[seat];
      for (; reader.next && reader.next.tick <= tick; reader.next = entries.next().value) {
        const { kind, value } = reader.next;
        // The attacks may now be other ones, and the recording takes them as they come.
        if (kind !== 'receive' && kind !== 'receiveNext')
          recording.enter(seat, { kind, value }, report);
      }
    }
  }
}
