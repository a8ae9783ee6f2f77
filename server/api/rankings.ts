import { sql } from 'kysely';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import type { Entry, Period, Ranking } from '../../src/formats/online/players.ts';
import type { Race } from '../../src/formats/online/terms.ts';
import { spanOf, startOf } from '../players/bests.ts';
import type { Database } from '../store/tables.ts';
import { pageOf, type Paging } from './paging.ts';

type Row = Omit<Entry, 'place' | 'name'> & { player: string };

/** How one kind of ranking is read. */
interface Table {
  slice(limit: number, offset: number): Promise<Row[]>;
  /** The player's row, and how many come before it. */
  find(player: string): Promise<{ row: Row; ahead: number } | undefined>;
}

/** PostgreSQL gives a count as text. */
const COUNT = sql<number | string>`count(*)`.as('count');

/** A period keeps those who have played in it. */
function byRating(db: Database, game: GameName, period: Period, now: number): Table {
  const listed = db
    .selectFrom('ratings')
    .where('game', '=', game)
    .where('listed_until', '>', now)
    .where('played_at', '>=', startOf(period, now));
  const rows = listed.select(['player', 'rating as score', 'played_at as date']);
  return {
    slice: (limit, offset) =>
      rows
        .orderBy('rating', 'desc')
        .orderBy('player', 'desc')
        .limit(limit)
        .offset(offset)
        .execute(),
    async find(player) {
      const row = await rows.where('player', '=', player).executeTakeFirst();
      if (!row) return undefined;
      const better = listed.where(sql<boolean>`(rating, player) > (${row.score}, ${player})`);
      return { row, ahead: Number((await better.select(COUNT).executeTakeFirstOrThrow()).count) };
    },
  };
}

/** Of two equal results, the earlier comes first. */
function byBest(db: Database, race: Race, period: Period, now: number): Table {
  const listed = db.selectFrom('bests').where((eb) => eb.and({ span: spanOf(period, now), race }));
  const rows = listed.select([
    'player',
    'cost',
    'date',
    'result as match',
    sql<number>`abs(cost)`.as('score'),
  ]);
  return {
    slice: (limit, offset) =>
      rows.orderBy('cost').orderBy('date').orderBy('player').limit(limit).offset(offset).execute(),
    async find(player) {
      const row = await rows.where('player', '=', player).executeTakeFirst();
      if (!row) return undefined;
      const better = listed.where(
        sql<boolean>`(cost, date, player) < (${row.cost}, ${row.date}, ${player})`,
      );
      return { row, ahead: Number((await better.select(COUNT).executeTakeFirstOrThrow()).count) };
    },
  };
}

const isGame = (ranking: Ranking): ranking is GameName =>
  GAME_NAMES.some((game) => game === ranking);

interface Question extends Paging {
  ranking: Ranking;
  period: Period;
  /** Whose own place is wanted. */
  player?: string;
}

export async function rankingOf(db: Database, question: Question, now: number) {
  const { ranking, period, player, limit, offset } = question;
  const table = isGame(ranking)
    ? byRating(db, ranking, period, now)
    : byBest(db, ranking, period, now);
  const { items, next } = pageOf(await table.slice(limit + 1, offset), question);
  const own = player === undefined ? undefined : await table.find(player);
  const ids = [...items.map((row) => row.player), player ?? ''];
  const names = await db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute();
  const entryOf = ({ player, score, date, match }: Row, ahead: number): Entry => ({
    place: ahead + 1,
    name: names.find(({ id }) => id === player)?.name ?? '',
    score: Math.round(score),
    date,
    match,
  });
  return {
    items: items.map((row, at) => entryOf(row, offset + at)),
    next,
    own: own ? entryOf(own.row, own.ahead) : null,
  };
}
