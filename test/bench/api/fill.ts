// A large site's tables, made by the database itself, since anything else would take too long.
import { sql } from 'kysely';
import { spanOf } from '../../../server/players/bests.ts';
import type { Database } from '../../../server/store/tables.ts';
import { RACE_NAMES } from '../../../src/formats/online/terms.ts';

const DAY_MS = 24 * 3_600_000;
const PRIME = 1_000_003;

/** A few players play most: the busiest is in one match in 23. `share` is from 0 to 1. */
export const busyPlayer = (share: number, players: number): number =>
  Math.floor(share ** 3 * players);

/** Every player is in every ranking of all time, a fifth in this week's and a twentieth in today's. */
export async function fill(
  db: Database,
  players: number,
  matches: number,
  now: number,
): Promise<void> {
  const run = (text: string) => sql.raw(text).execute(db);
  const upTo = (count: number) =>
    `with recursive n(i) as (select cast(0 as bigint) union all select i + 1 from n where i + 1 < ${count})`;
  const scattered = (factor: number) => `((i * ${factor}) % ${PRIME})`;
  const idOf = (number: string) =>
    `cast(1000000000000000 + (${number} * 2654435761) % 4294967311 as text)`;
  const busy = (factor: number) =>
    `(${scattered(factor)} * ${scattered(factor)} / ${PRIME} * ${scattered(factor)} / ${PRIME} * ${players} / ${PRIME})`;
  const game = `case when i % 3 = 0 then 'chains' else 'lines' end`;
  const date = `${now} - 30000 * (${matches} - i)`;

  await run(`${upTo(players)} insert into players
    select ${idOf('i')}, 'key' || i, 'secret', 'P' || i, 'p' || i, 'p' || i, 0, null, 0, 0 from n`);
  await run(
    `${upTo(matches)} insert into results select ${idOf('i')}, ${game}, ${date}, 9000, null from n`,
  );
  await run(`${upTo(matches)}, s as (
      select i, 0 as seat, ${busy(7919)} as p from n union all select i, 1, ${busy(104_729)} from n)
    insert into seats select ${idOf('i')}, seat, ${idOf('p')}, ${game}, ${date}, seat + 1, 2 - seat, null,
      row_number() over (partition by p, ${game} order by i), 1000 + i % 1000, 60, 8 from s`);
  for (const name of ['lines', 'chains']) {
    const played = `case when i % 20 = 0 then ${now} when i % 5 = 0 then ${now - DAY_MS} else ${now - 30 * DAY_MS} end`;
    const count = `(select count(*) from seats where player = ${idOf('i')} and ranking = '${name}')`;
    await run(`${upTo(players)} insert into ratings select ${idOf('i')}, '${name}',
      500 + ${scattered(7919)} / 500.0, 50, 0.09, ${count}, 0, ${played}, ${now + 90 * DAY_MS} from n`);
  }
  for (const race of RACE_NAMES) {
    for (const [period, oneIn] of [
      ['all', 1],
      ['week', 5],
      ['today', 20],
    ] as const) {
      await run(`${upTo(players)} insert into bests select ${idOf('i')}, '${spanOf(period, now)}', '${race}',
        1000 + ${scattered(7919)} % 20000, ${now} - i, ${idOf('i')} from n where i % ${oneIn} = 0`);
    }
  }
}
