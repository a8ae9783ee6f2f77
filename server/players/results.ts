// Stores what the referee has decided. Each of these runs in a transaction, and does nothing a second time.
import { randomBytes } from 'node:crypto';
import type { Exit } from '../../src/catalogue/variant.ts';
import type { GameName } from '../../src/engine/setup.ts';
import type { Race } from '../../src/formats/online/terms.ts';
import type { Database, Tables } from '../store/tables.ts';
import { forgetSpareGames, noteBest } from './bests.ts';
import { afterMatch } from './glicko.ts';
import { noteLeaving, noteStaying } from './leaving.ts';
import { lastOpponents, standingsOf, storeRating } from './ratings.ts';

/** A match is not rated if either player has met the other in this many of their last ten. */
const MOST_MEETINGS = 8;
const RECENT_MATCHES = 10;

interface Played {
  id: string;
  date: number;
  ticks: number;
  /** As a replay file has it. */
  replay: string;
}

export interface RatedMatch extends Played {
  game: GameName;
  seats: { player: string; place: number; score: number; exit?: Exit }[];
}

export interface RankedGame extends Played {
  race: Race;
  player: string;
  score: number;
}

/** For a player or a result. It is in hex, so that no command takes it for a flag. */
export const makeId = (): string => randomBytes(8).toString('hex');

/** Keeps other transactions from changing these players until this one ends. Gives those that exist. */
export const lockPlayers = (db: Database, ids: string[]) =>
  db
    .updateTable('players')
    .set((eb) => ({ leaves: eb.ref('leaves') }))
    .where('id', 'in', ids)
    .returning(['id', 'banned_at'])
    .execute();

/** False if it is there already. */
async function addResult(db: Database, row: Tables['results'], file: string): Promise<boolean> {
  const adding = db
    .insertInto('results')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  if (!(await adding.returning('id').executeTakeFirst())) return false;
  await db.insertInto('replays').values({ result: row.id, file }).execute();
  return true;
}

async function haveOnlyMet(db: Database, ids: string[], game: GameName): Promise<boolean> {
  for (const player of ids) {
    const opponents = await lastOpponents(db, player, game, RECENT_MATCHES);
    if (opponents.filter((each) => each && ids.includes(each)).length >= MOST_MEETINGS) return true;
  }
  return false;
}

export async function storeRatedMatch(db: Database, match: RatedMatch): Promise<void> {
  const { id, game, date, ticks, replay, seats } = match;
  const ids = seats.map(({ player }) => player);
  const existing = await lockPlayers(db, ids);
  if (existing.length === 0) return;
  const standings = await standingsOf(db, ids, game, date);
  const unrated =
    standings.length < ids.length
      ? 'noPlayer'
      : (await haveOnlyMet(db, ids, game))
        ? 'sameOpponent'
        : null;
  if (!(await addResult(db, { id, ranking: game, date, ticks, unrated }, replay))) return;

  for (const [seat, { player, place, score, exit }] of seats.entries()) {
    const own = standings.find((each) => each.id === player);
    const other = standings.find((each) => each !== own);
    const hasWon = place === 1;
    const after = own &&
      other &&
      !unrated && {
        ...afterMatch(own, other, hasWon),
        matches: own.matches + 1,
        wins: own.wins + Number(hasWon),
      };
    if (after) await storeRating(db, { player, game }, after, date);
    const now = after || own;
    await db
      .insertInto('seats')
      .values({
        ...{ result: id, seat, ranking: game, date, place, score, exit },
        player: existing.some((each) => each.id === player) ? player : null,
        ordinal: after ? after.matches : null,
        rating: now?.rating,
        deviation: now?.deviation,
        change: own && now && now.rating - own.rating,
      })
      .execute();
    await (exit ? noteLeaving(db, player, date) : noteStaying(db, player));
  }
}

/** False if the player has been banned or deleted meanwhile. */
export async function storeRankedGame(db: Database, game: RankedGame): Promise<boolean> {
  const { id, race, date, ticks, replay, player, score } = game;
  const found = (await lockPlayers(db, [player])).at(0);
  if (!found || found.banned_at !== null) return false;
  if (!(await addResult(db, { id, ranking: race, date, ticks, unrated: null }, replay)))
    return true;
  const seat = { result: id, player, date, score };
  await db
    .insertInto('seats')
    .values({ ...seat, ranking: race, seat: 0, place: 1 })
    .execute();
  await noteBest(db, race, seat);
  await forgetSpareGames(db, player, race);
  return true;
}
