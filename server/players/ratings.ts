import type { GameName } from '../../src/engine/setup.ts';
import type { Database, Tables } from '../store/tables.ts';
import { afterIdling, listedForMs, NEWCOMER, type Glicko } from './glicko.ts';

export interface Rating extends Glicko {
  matches: number;
  wins: number;
}

/** A player who may play, with their rating in one game. */
export interface Standing extends Rating {
  id: string;
  key: string;
  name: string;
}

export function ratingAt(row: Tables['ratings'] | undefined, now: number): Rating {
  if (!row) return { ...NEWCOMER, matches: 0, wins: 0 };
  const { rating, deviation, volatility, matches, wins } = row;
  return { ...afterIdling({ rating, deviation, volatility }, now - row.played_at), matches, wins };
}

/** Those who are banned or deleted are left out. */
export async function standingsOf(
  db: Database,
  ids: string[],
  game: GameName,
  now: number,
): Promise<Standing[]> {
  const players = await db
    .selectFrom('players')
    .select(['id', 'key', 'name'])
    .where('id', 'in', ids)
    .where('banned_at', 'is', null)
    .execute();
  const rows = await db
    .selectFrom('ratings')
    .selectAll()
    .where('player', 'in', ids)
    .where('game', '=', game)
    .execute();
  return players.map((each) => ({
    ...each,
    ...ratingAt(
      rows.find(({ player }) => player === each.id),
      now,
    ),
  }));
}

export const listedUntil = (glicko: Glicko, playedAt: number): number =>
  listedForMs(glicko) < 0 ? 0 : playedAt + listedForMs(glicko);

export async function storeRating(
  db: Database,
  key: { player: string; game: GameName },
  { rating, deviation, volatility, matches, wins }: Rating,
  date: number,
): Promise<void> {
  const glicko = { rating, deviation, volatility };
  const row = {
    ...glicko,
    matches,
    wins,
    played_at: date,
    listed_until: listedUntil(glicko, date),
  };
  await db
    .insertInto('ratings')
    .values({ ...key, ...row })
    .onConflict((conflict) => conflict.columns(['player', 'game']).doUpdateSet(row))
    .execute();
}

/** The opponents of a player's latest matches in a game, newest first. Null stands for a deleted one. */
export async function lastOpponents(db: Database, player: string, game: GameName, count: number) {
  const rows = await db
    .selectFrom('seats as own')
    .innerJoin('seats as other', (join) =>
      join.onRef('other.result', '=', 'own.result').onRef('other.seat', '!=', 'own.seat'),
    )
    .select('other.player')
    .where('own.player', '=', player)
    .where('own.ranking', '=', game)
    .orderBy('own.date', 'desc')
    .limit(count)
    .execute();
  return rows.map((row) => row.player);
}
