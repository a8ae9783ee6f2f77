import { FormatError, orRefusal } from '../../formats/problem.ts';
import { parseRoomSummary, type RoomSummary } from '../../formats/stored/room-summary.ts';
import { releasedDatabase } from '../store/database.ts';
import { entriesUnder } from '../store/entries.ts';

export const ROOM_PREFIX = 'room:';

const HOUR_MS = 3_600_000;
/** How long a room is offered after it was last used. Its address works for longer. */
const OFFERED_MS = { match: 24 * HOUR_MS, room: HOUR_MS, closed: -Infinity, refused: -Infinity };

/** `name` is the room's id and the seat in it. Each opening of it has a key of its own. */
export type ListedRoom = RoomSummary & { name: string; key: string };

/** Those that can be read, with each one's openings in order. */
export async function roomsIn(store: IDBObjectStore): Promise<ListedRoom[]> {
  return (await entriesUnder(store, ROOM_PREFIX)).flatMap(([key, stored]) => {
    const summary = orRefusal(() => parseRoomSummary(stored));
    if (summary instanceof FormatError) return [];
    return { ...summary, name: key.split(':')[1], key };
  });
}

/** The room that the player is likeliest to want back: an unfinished match, or else the latest. */
export async function roomToRejoin(): Promise<ListedRoom | null> {
  const rooms = await releasedDatabase.query(roomsIn);
  const offered = [...new Map(rooms.map((room) => [room.name, room])).values()]
    .filter(({ phase, date }) => Date.now() - date < OFFERED_MS[phase])
    .sort((a, b) => b.date - a.date);
  return offered.find(({ phase }) => phase === 'match') ?? offered.at(0) ?? null;
}
