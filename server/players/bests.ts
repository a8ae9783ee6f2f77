// Each player's best solo results, from which the rankings are read.
import { isRace } from '../../src/catalogue/catalogue.ts';
import { PERIODS, type Period } from '../../src/formats/online/players.ts';
import { RACE_NAMES, variantOfRace, type Race } from '../../src/formats/online/terms.ts';
import type { Database } from '../store/tables.ts';

const DAY_MS = 24 * 3_600_000;
const WEEK_MS = 7 * DAY_MS;
/** The first of January 1970 was a Thursday. */
const FIRST_MONDAY = 4 * DAY_MS;

/** Of each player's games in each race. */
const KEPT = { best: 10, latest: 20 };

export function startOf(period: Period, now: number): number {
  if (period === 'all') return 0;
  return now - (period === 'week' ? (now - FIRST_MONDAY) % WEEK_MS : now % DAY_MS);
}

/** Names the day, the week or the whole of time that `date` is in. */
export const spanOf = (period: Period, date: number): string =>
  `${period} ${startOf(period, date) / DAY_MS}`;

const isTimed = (race: Race) => isRace(variantOfRace(race));

interface Attempt {
  result: string;
  player: string;
  date: number;
  score: number;
}

/** An equal result does not replace an earlier one. */
export async function noteBest(db: Database, race: Race, attempt: Attempt): Promise<void> {
  const { result, player, date, score } = attempt;
  const best = { cost: isTimed(race) ? score : -score, date, result };
  await db
    .insertInto('bests')
    .values(PERIODS.map((period) => ({ race, span: spanOf(period, date), player, ...best })))
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'span', 'race'])
        .doUpdateSet(best)
        .where('bests.cost', '>', best.cost),
    )
    .execute();
}

/** Works a player's bests out afresh from their results. */
export async function restoreBests(db: Database, player: string, now: number): Promise<void> {
  await db.deleteFrom('bests').where('player', '=', player).execute();
  for (const race of RACE_NAMES) {
    for (const period of PERIODS) {
      const best = await db
        .selectFrom('seats')
        .select(['result', 'date', 'score'])
        .where('player', '=', player)
        .where('ranking', '=', race)
        .where('date', '>=', startOf(period, now))
        .orderBy('score', isTimed(race) ? 'asc' : 'desc')
        .orderBy('date')
        .limit(1)
        .executeTakeFirst();
      if (best) await noteBest(db, race, { ...best, player });
    }
  }
}

/** Besides those in a ranking, a player's best and latest games are kept. The best are there in case one is struck. */
export async function forgetSpareGames(db: Database, player: string, race: Race): Promise<void> {
  const games = db
    .selectFrom('seats')
    .select('result')
    .where((eb) => eb.and({ player, ranking: race }));
  await db
    .deleteFrom('results')
    .where('id', 'in', games)
    .where('id', 'not in', games.orderBy('date', 'desc').limit(KEPT.latest))
    .where('id', 'not in', games.orderBy('score', isTimed(race) ? 'asc' : 'desc').limit(KEPT.best))
    .where('id', 'not in', db.selectFrom('bests').select('result').where('player', '=', player))
    .execute();
}

export async function forgetPastBests(db: Database, now: number): Promise<void> {
  // Only the spans of one period begin with its name, and they sort by their dates.
  for (const period of ['week', 'today'] as const) {
    const past = db
      .deleteFrom('bests')
      .where('span', '>', period)
      .where('span', '<', spanOf(period, now));
    await past.execute();
  }
}
