import { endOfPrefix, keysIn, startingWith } from '../store/entries.ts';

export const ROOM_PREFIX = 'room:';

/** All of the released store but its rooms, which `rooms.ts` sees to. */
export const releasedRanges = (): IDBKeyRange[] => [
  IDBKeyRange.upperBound(ROOM_PREFIX, true),
  IDBKeyRange.lowerBound(endOfPrefix(ROOM_PREFIX), true),
];

export async function hasReleasedValues(store: IDBObjectStore): Promise<boolean> {
  const firsts = await Promise.all(releasedRanges().map((range) => keysIn(store, range, 1)));
  return firsts.flat().length > 0;
}

export const hasReleasedRooms = async (store: IDBObjectStore): Promise<boolean> =>
  (await keysIn(store, startingWith(ROOM_PREFIX), 1)).length > 0;
