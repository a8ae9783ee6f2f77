import { FormatError, orRefusal } from '../../formats/problem.ts';
import { parseReleasedRoom } from '../../formats/stored/released-room.ts';
import { changesToFile, earlierEnding, isRecordSafe } from '../records/records.ts';
import { nextOrder } from '../store/clock.ts';
import { releasedDatabase } from '../store/database.ts';
import { entriesUnder, startingWith } from '../store/entries.ts';
import { write } from '../store/writing.ts';
import { ROOM_PREFIX } from './keys.ts';

/**
 * Released rooms cannot go on, so each one's last match goes into the records, finished or not, and the
 * room is then removed. One that cannot be read is left as it is.
 */
export async function fileReleasedRooms(): Promise<void> {
  const entries = await releasedDatabase.query((store) => entriesUnder(store, ROOM_PREFIX));
  // A key is `room:NAME:OPENING`, and only the last opening counts.
  for (const [name, stored] of new Map(entries.map(([key, value]) => [key.split(':')[1], value]))) {
    const match = orRefusal(() => parseReleasedRoom(stored, name, nextOrder()));
    if (match instanceof FormatError) continue;
    if (match && !(await earlierEnding(match.record.id))) {
      await write(changesToFile(match.record, match.logs));
      if (!isRecordSafe(match.record)) continue;
    }
    const openings = startingWith(`${ROOM_PREFIX}${name}:`);
    await releasedDatabase.tryTransaction('readwrite', (store) => void store.delete(openings));
  }
}
