import { sumOf } from '../../engine/table.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';

export const WEEKS = 12;
const WEEK_MS = 7 * 24 * 3600 * 1000;

const minutesIn = (records: readonly StoredRecord[]) =>
  Math.round(sumOf(records.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / 60);

/** Of all finished games. `weeks` has the minutes played in each of the last, the oldest first. */
export function totalsOf(records: readonly StoredRecord[], now: number) {
  const weeksAgo = ({ date }: StoredRecord) => Math.max(0, Math.floor((now - date) / WEEK_MS));
  return {
    games: records.length,
    minutes: minutesIn(records),
    lines: sumOf(records.map(({ counts }) => counts.lines ?? 0)),
    popped: sumOf(records.map(({ counts }) => counts.popped ?? 0)),
    chain: records.reduce((most, { counts }) => Math.max(most, counts.chain ?? 0), 0),
    weeks: Array.from({ length: WEEKS }, (_, at) =>
      minutesIn(records.filter((each) => weeksAgo(each) === WEEKS - 1 - at)),
    ),
  };
}
