import { GAME_NAMES } from '../../src/engine/setup.ts';
import type { OpenRoom, Tv } from '../../src/formats/online/players.ts';
import type { Database } from '../store/tables.ts';
import { pageOf, type Paging } from './paging.ts';

const current = (db: Database, now: number) =>
  db.selectFrom('listings').where('expires_at', '>', now);

/** The fullest come first. */
export async function openRooms(db: Database, paging: Paging, now: number) {
  const rows = await current(db, now)
    .select('entry')
    .where('entry', 'is not', null)
    .orderBy('people', 'desc')
    .orderBy('room')
    .limit(paging.limit + 1)
    .offset(paging.offset)
    .execute();
  return pageOf(
    rows.map(({ entry }) => JSON.parse(entry ?? '') as OpenRoom),
    paging,
  );
}

export async function tvOf(db: Database, now: number): Promise<Tv> {
  const best = await current(db, now)
    .select('room')
    .where('strength', 'is not', null)
    .orderBy('strength', 'desc')
    .orderBy('room')
    .limit(1)
    .executeTakeFirst();
  const results = db.selectFrom('results').select(['id', 'date']).orderBy('date', 'desc').limit(1);
  const latest = await Promise.all(
    GAME_NAMES.map((game) => results.where('ranking', '=', game).execute()),
  );
  const last = latest
    .flat()
    .sort((a, b) => b.date - a.date)
    .at(0);
  return { key: best?.room ?? null, last: last?.id ?? null };
}
