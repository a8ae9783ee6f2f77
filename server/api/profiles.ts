import { sql } from 'kysely';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import type { History, Player } from '../../src/formats/online/players.ts';
import { spanOf } from '../players/bests.ts';
import { shownOf } from '../players/glicko.ts';
import { ratingAt } from '../players/ratings.ts';
import type { PlayerRow } from '../players/signatures.ts';
import type { Database } from '../store/tables.ts';

/** A longer history is thinned out evenly. */
const MOST_POINTS = 100;

const byGame = <T>(values: T[]) =>
  Object.fromEntries(GAME_NAMES.map((game, at) => [game, values[at]])) as Record<GameName, T>;

const ratingsOf = async (db: Database, player: string) => {
  const rows = await db.selectFrom('ratings').selectAll().where('player', '=', player).execute();
  return GAME_NAMES.map((game) => rows.find((row) => row.game === game));
};

export async function profileOf(db: Database, player: PlayerRow, now: number): Promise<Player> {
  const ratings = (await ratingsOf(db, player.id)).map((row) => {
    const { deviation, matches, wins, rating } = ratingAt(row, now);
    const isListed = (row?.listed_until ?? 0) > now;
    return {
      ...shownOf({ rating, deviation }),
      deviation: Math.round(deviation),
      matches,
      wins,
      isListed,
    };
  });
  const bests = await db
    .selectFrom('bests')
    .selectAll()
    .where((eb) => eb.and({ player: player.id, span: spanOf('all', now) }))
    .execute();
  return {
    name: player.name,
    since: player.created_at,
    isBanned: player.banned_at !== null,
    ratings: byGame(ratings),
    bests: Object.fromEntries(
      bests.map(({ race, cost, result, date }) => [
        race,
        { score: Math.abs(cost), match: result, date },
      ]),
    ),
  };
}

export async function historyOf(db: Database, player: string): Promise<History> {
  const histories = (await ratingsOf(db, player)).map(async (row) => {
    if (!row?.matches) return [];
    const step = Math.ceil(row.matches / MOST_POINTS);
    const earlier = await db
      .selectFrom('seats')
      .select(['date', 'rating'])
      .where((eb) => eb.and({ player, ranking: row.game }))
      .where(sql`ordinal % cast(${step} as integer)`, '=', 0)
      .where('date', '<', row.played_at)
      .orderBy('date')
      .execute();
    const points = [...earlier, { date: row.played_at, rating: row.rating }];
    return points.map(({ date, rating }): [number, number] => [date, Math.round(rating ?? 0)]);
  });
  return byGame(await Promise.all(histories));
}
