import { sumOf } from '../../engine/table.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { RECENT_WEEKS, WEEK_MS, type Standing } from '../../storage/records/standings.ts';

const minutesIn = (ticks: number) => Math.round(ticks / TICKS_PER_SECOND / 60);

/** Of all finished games. `weeks` has the minutes played in each of the last, the oldest first. */
export function totalsOf(standings: readonly Standing[], now: number) {
  const total = (figure: 'games' | 'ticks' | 'lines' | 'popped') =>
    sumOf(standings.map((standing) => standing[figure]));
  const weeks = Array<number>(RECENT_WEEKS).fill(0);
  for (const [date, ticks] of standings.flatMap(({ recent }) => recent)) {
    const weeksAgo = Math.max(0, Math.floor((now - date) / WEEK_MS));
    if (weeksAgo < RECENT_WEEKS) weeks[RECENT_WEEKS - 1 - weeksAgo] += ticks;
  }
  return {
    games: total('games'),
    minutes: minutesIn(total('ticks')),
    lines: total('lines'),
    popped: total('popped'),
    chain: Math.max(...standings.map(({ longestChain }) => longestChain)),
    weeks: weeks.map(minutesIn),
  };
}
