// What the operator can do about players and their results.
import { GAME_NAMES } from '../../src/engine/setup.ts';
import type { Database } from '../store/tables.ts';
import { restoreBests } from './bests.ts';
import { parseName } from './names.ts';
import { listedUntil } from './ratings.ts';
import { Refused } from './refused.ts';
import { lockPlayers } from './results.ts';

export const listReports = (db: Database) =>
  db
    .selectFrom('reports')
    .innerJoin('players as by', 'by.id', 'reporter')
    .innerJoin('players as about', 'about.id', 'subject')
    .select(['by.name as by', 'about.name as about', 'reason', 'text', 'result', 'date'])
    .orderBy('date')
    .execute();

/** Gives how many there were. */
export async function clearReports(db: Database, subject: string): Promise<number> {
  return (await db.deleteFrom('reports').where('subject', '=', subject).returning('date').execute())
    .length;
}

export async function rename(db: Database, player: string, typed: string): Promise<string> {
  const names = parseName(typed);
  const { name, lowercase, skeleton } = names;
  const others = db.selectFrom('players').select('id').where('id', '!=', player);
  if (await others.where((eb) => eb.or({ lowercase, skeleton })).executeTakeFirst())
    throw new Refused('takenName');
  await db.updateTable('players').set(names).where('id', '=', player).execute();
  return name;
}

/** A banned player is in no ranking. Their results stay, so that a ban can be lifted. */
export function ban(db: Database, player: string, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ banned_at: now })
      .where('id', '=', player)
      .execute();
    await transaction
      .updateTable('ratings')
      .set({ listed_until: 0 })
      .where('player', '=', player)
      .execute();
    await transaction.deleteFrom('bests').where('player', '=', player).execute();
  });
}

export function unban(db: Database, player: string, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ banned_at: null })
      .where('id', '=', player)
      .execute();
    const ratings = transaction.selectFrom('ratings').selectAll().where('player', '=', player);
    for (const row of await ratings.execute()) {
      await transaction
        .updateTable('ratings')
        .set({ listed_until: listedUntil(row, row.played_at) })
        .where((eb) => eb.and({ player, game: row.game }))
        .execute();
    }
    await restoreBests(transaction, player, now);
  });
}

/** Deletes a result. A match gives back the points that it moved, and a solo game makes way for the next best. */
export async function strike(db: Database, id: string, now: number): Promise<void> {
  // SQLite fails a transaction that reads before it writes, if the server has written in between.
  const named = await db.selectFrom('seats').select('player').where('result', '=', id).execute();
  if (named.length === 0) throw new Refused('notFound', 'No result has that id.');
  await db.transaction().execute(async (transaction) => {
    // Players are locked before their results everywhere, or two transactions could wait for each other.
    const players = await lockPlayers(
      transaction,
      named.map(({ player }) => player ?? ''),
    );
    const seats = await transaction
      .deleteFrom('seats')
      .where('result', '=', id)
      .returningAll()
      .execute();
    await transaction.deleteFrom('results').where('id', '=', id).execute();
    for (const { player, ranking, place, ordinal, change } of seats) {
      if (!player) continue;
      const mayRank = players.some((each) => each.id === player && each.banned_at === null);
      const game = GAME_NAMES.find((each) => each === ranking);
      if (!game && mayRank) await restoreBests(transaction, player, now);
      if (!game || ordinal === null) continue;
      await transaction
        .updateTable('ratings')
        .set((eb) => ({
          rating: eb('rating', '-', change),
          matches: eb('matches', '-', 1),
          wins: eb('wins', '-', Number(place === 1)),
        }))
        .where((eb) => eb.and({ player, game }))
        .execute();
    }
  });
}
