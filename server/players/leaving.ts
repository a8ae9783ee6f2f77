// Those who keep leaving wait longer for a match.
import type { Database, Tables } from '../store/tables.ts';

/** Anyone's connection can fail, so this many cost nothing. */
const FREE_LEAVES = 2;
/** For each leave after those. */
const WAIT_MS = 60_000;
const MOST_LEAVES = 12;
/** A match that is played out makes up for this much of a leave, and so does a day without one. */
const AMENDS = 0.5;
const DAY_MS = 24 * 3_600_000;

type Leaver = Pick<Tables['players'], 'leaves' | 'left_at'>;

/** When the player may next be paired. */
export const heldUntil = ({ leaves, left_at }: Leaver): number =>
  left_at + Math.max(0, leaves - FREE_LEAVES) * WAIT_MS;

export async function noteLeaving(db: Database, player: string, date: number): Promise<void> {
  const before = await db
    .selectFrom('players')
    .select(['leaves', 'left_at'])
    .where('id', '=', player)
    .executeTakeFirst();
  if (!before || before.left_at >= date) return;
  const days = Math.floor((date - before.left_at) / DAY_MS);
  const leaves = Math.min(MOST_LEAVES, Math.max(0, before.leaves - AMENDS * days) + 1);
  await db.updateTable('players').set({ leaves, left_at: date }).where('id', '=', player).execute();
}

export async function noteStaying(db: Database, player: string): Promise<void> {
  await db
    .updateTable('players')
    .set((eb) => ({ leaves: eb('leaves', '-', AMENDS) }))
    .where('id', '=', player)
    .where('leaves', '>=', AMENDS)
    .execute();
}
