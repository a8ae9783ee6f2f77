// Results that are put straight into the database, for tests of what is read from it.
import { playerNamed } from '../../server/players/accounts.ts';
import { makeId, storeRankedGame, storeRatedMatch } from '../../server/players/results.ts';

const played = (date) => ({ id: makeId(), date, ticks: 600, replay: '{"variant":{}}' });

/** Gives its id. */
export async function storeGame(db, name, race, score, date) {
  const game = { ...played(date), player: (await playerNamed(db, name)).id, race, score };
  await db.transaction().execute((transaction) => storeRankedGame(transaction, game));
  return game.id;
}

/** The first of the two has won. Gives its id. */
export async function storeMatch(db, names, date) {
  const players = await Promise.all(names.map((name) => playerNamed(db, name)));
  const seats = players.map(({ id }, at) => ({ player: id, place: at + 1, score: 2 - 2 * at }));
  const match = { ...played(date), game: 'lines', seats };
  await db.transaction().execute((transaction) => storeRatedMatch(transaction, match));
  return match.id;
}

/** Everyone plays everyone, often enough for the ranking. An earlier name wins two matches in three. */
export async function storeLeague(db, names, date) {
  let count = 0;
  for (let round = 0; round < 18; round++)
    for (const [at, one] of names.entries())
      for (const other of names.slice(at + 1))
        await storeMatch(db, round % 3 === 1 ? [other, one] : [one, other], date + count++);
}
