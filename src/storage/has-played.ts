import { promisifyRequest } from 'idb-keyval';
import { transact } from './database.ts';
import { startingWith } from './entries.ts';

/** Whether a game, a lesson or an exercise has ever been finished here. It reads no value. */
export async function hasPlayed(): Promise<boolean> {
  let keys: unknown[] = [];
  await transact('readonly', async (store) => {
    const firstUnder = (prefix: string) => promisifyRequest(store.getKey(startingWith(prefix)));
    keys = await Promise.all(
      ['record:', 'puzzle:', 'training:', 'storm:', 'daily:'].map(firstUnder),
    );
  });
  return keys.some(Boolean);
}
