import { ROOM_PREFIX } from '../rooms/list.ts';
import { endOfPrefix, keysIn } from '../store/entries.ts';

/** All of the released store but its rooms, which are still in use there. */
export const releasedRanges = (): IDBKeyRange[] => [
  IDBKeyRange.upperBound(ROOM_PREFIX, true),
  IDBKeyRange.lowerBound(endOfPrefix(ROOM_PREFIX), true),
];

export async function hasReleasedValues(store: IDBObjectStore): Promise<boolean> {
  const firsts = await Promise.all(releasedRanges().map((range) => keysIn(store, range, 1)));
  return firsts.flat().length > 0;
}
