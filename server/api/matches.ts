import type { Match, Ranking } from '../../src/formats/online/players.ts';
import { shownOf } from '../players/glicko.ts';
import { Refused } from '../players/refused.ts';
import type { Database } from '../store/tables.ts';
import { pageOf, type Paging } from './paging.ts';

/** In the order of `ids`. One that there is not is left out. */
export async function matchesWith(db: Database, ids: string[]): Promise<Match[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('seats')
    .innerJoin('results', 'results.id', 'seats.result')
    .leftJoin('players', 'players.id', 'seats.player')
    .selectAll('seats')
    .select(['ticks', 'unrated', 'name'])
    .where('result', 'in', ids)
    .orderBy('seat')
    .execute();
  return ids.flatMap((id) => {
    const seats = rows.filter(({ result }) => result === id);
    if (seats.length === 0) return [];
    const [{ ranking, date, ticks, unrated }] = seats;
    const players = seats.map(({ name, place, score, exit, rating, deviation, change }) => ({
      name,
      place,
      score,
      ...(exit && { exit }),
      ...(rating !== null && {
        rating: {
          ...shownOf({ rating, deviation: deviation ?? 0 }),
          // So that it is the difference between the two ratings as they are shown.
          change: Math.round(rating) - Math.round(rating - (change ?? 0)),
        },
      }),
    }));
    return { id, ranking, date, ticks, ...(unrated && { unrated }), players };
  });
}

export const noSuchMatch = () => new Refused('notFound', 'No match has that id.');

/** Newest first. */
export async function matchesOf(
  db: Database,
  player: string,
  ranking: Ranking | undefined,
  paging: Paging,
) {
  const rows = await db
    .selectFrom('seats')
    .select('result')
    .where((eb) => eb.and({ player, ranking }))
    .orderBy('date', 'desc')
    .orderBy('result', 'desc')
    .limit(paging.limit + 1)
    .offset(paging.offset)
    .execute();
  const { items, next } = pageOf(
    rows.map(({ result }) => result),
    paging,
  );
  return { items: await matchesWith(db, items), next };
}

interface ReplayFile {
  variant: { entrants?: { name: string }[] };
}

/** The replay file, with its players' present names. */
export async function replayOf(db: Database, { id, players }: Match): Promise<object> {
  const row = await db
    .selectFrom('replays')
    .select('file')
    .where('result', '=', id)
    .executeTakeFirst();
  if (!row) throw noSuchMatch();
  const file = JSON.parse(row.file) as ReplayFile;
  file.variant.entrants?.forEach((entrant, seat) => (entrant.name = players[seat].name ?? ''));
  return file;
}
