import { sql } from 'kysely';
import { namesBlockedBy } from '../players/accounts.ts';
import type { PlayerRow } from '../players/signatures.ts';
import type { Database } from '../store/tables.ts';
import { matchesWith, replayOf } from './matches.ts';
import { profileOf } from './profiles.ts';

const MATCHES_AT_ONCE = 50;

/** All that the server holds of a player, as JSON in parts, since their replays may be many. */
export async function* exportOf(
  db: Database,
  player: PlayerRow,
  now: number,
): AsyncGenerator<string> {
  const { id, key, leaves } = player;
  const reports = await db
    .selectFrom('reports')
    .innerJoin('players', 'players.id', 'subject')
    .select(['name', 'reason', 'text', 'result as match', 'date'])
    .where('reporter', '=', id)
    .execute();
  const blocked = await namesBlockedBy(db, id);
  const facts = { ...(await profileOf(db, player, now)), key, leaves, blocked, reports };
  yield `{"format":"ochimono-player","player":${JSON.stringify(facts)},"matches":[`;
  for (let last = { date: 0, result: '' }, separator = '\n'; ;) {
    const seats = await db
      .selectFrom('seats')
      .select(['date', 'result'])
      .where('player', '=', id)
      .where(sql<boolean>`(date, result) > (${last.date}, ${last.result})`)
      .orderBy('date')
      .orderBy('result')
      .limit(MATCHES_AT_ONCE)
      .execute();
    if (seats.length === 0) break;
    last = seats[seats.length - 1];
    for (const match of await matchesWith(
      db,
      seats.map(({ result }) => result),
    )) {
      yield separator + JSON.stringify({ ...match, replay: await replayOf(db, match) });
      separator = ',\n';
    }
  }
  yield '\n]}\n';
}
