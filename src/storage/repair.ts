import { FormatError, orRefusal } from '../formats/problem.ts';
import { hasValue } from '../formats/stored/change.ts';
import { asideChange } from './aside.ts';
import { checkChange } from './backup/kinds.ts';
import { BLOCK_PREFIX, blocksUnder, unpack } from './saves/blocks.ts';
import { database } from './store/database.ts';
import { changeAt, dropSummaryOf, LOCAL, placeOf, putChange, putClock } from './store/layout.ts';
import { damagedKeys } from './store/unreadable.ts';

/**
 * Sets aside the damaged values that this page has come across, if they still are damaged. It is no
 * deletion, so a backup can bring a sound copy.
 */
export async function setDamagedAside(): Promise<boolean> {
  const keys = [...damagedKeys];
  const isDone = await database.transact('readwrite', async (store) => {
    const blocks = await blocksUnder(store, BLOCK_PREFIX);
    for (const key of keys) {
      const stored = await changeAt(store, key);
      if (!stored || !hasValue(stored)) continue;
      const { change } = unpack(stored, blocks);
      const refusal = orRefusal(() => checkChange(change));
      if (!(refusal instanceof FormatError) || (refusal.isUnsupported && !key.startsWith(LOCAL)))
        continue;
      putChange(store, asideChange({ [key]: change.value }));
      store.delete(placeOf(change));
      dropSummaryOf(store, key);
    }
    putClock(store);
  });
  if (isDone) for (const key of keys) damagedKeys.delete(key);
  return isDone;
}
