import type { Replay } from '../../../engine/history/replay.ts';
import type { StoredRecord } from '../../../formats/stored/record.ts';
import { recordOfMatch, type Finished } from '../../../online/result.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import { observable } from '../../../runtime/observable.ts';
import { orUnread } from '../../../storage/errors.ts';
import { changesToFile, earlierEnding, isRecordSafe } from '../../../storage/records/records.ts';
import { nextOrder } from '../../../storage/store/clock.ts';
import { write } from '../../../storage/store/writing.ts';
import { withNames } from './names.ts';

interface Filed {
  record: StoredRecord;
  replay: Replay;
  isRecorded: boolean;
}

/** Puts a room's matches into the records, each once, however often it is handed over. */
export class Filing {
  /** By the number of the match. */
  @observable results: ReadonlyMap<number, Filed> = new Map();

  /** `room` is the name of the membership. */
  constructor(private readonly room: string) {}

  /** Tells whether the match is safe, so that the server need not offer it again. */
  async file(finished: Finished): Promise<boolean> {
    const { head, seat } = finished;
    const named = { ...finished, head: withNames(head, seat) };
    const made = await inSlices(recordOfMatch(named, `${this.room}-${head.number}`, nextOrder()));
    const { record, replay } = made;
    const note = (isRecorded: boolean) => {
      this.results = new Map(this.results).set(head.number, { ...made, isRecorded });
      return isRecorded;
    };
    note(false);
    // If that cannot be told, a second copy is better than none.
    if (await orUnread(earlierEnding(record.id))) return note(true);
    await write(changesToFile(record, replay.logs, replay.ticks), { isAsked: true });
    return note(isRecordSafe(record));
  }
}
