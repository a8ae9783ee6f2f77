import type { DailyKind } from '../catalogue/daily.ts';
import type { GameName } from '../engine/setup.ts';
import { makeDailyTry, parseDailyTry, type DailyTry } from '../formats/stored/daily.ts';
import { Collection } from './collection.ts';

/** By `dailyName`. */
export const dailyTries = new Collection('daily:', parseDailyTry, makeDailyTry);

export const dailyName = (day: number, game: GameName, kind: DailyKind): string =>
  `${day}/${game}/${kind}`;

/** Whether `other` should take the place of `kept`: it is an earlier try, or the end of the same one. */
export const supersedes = (other: DailyTry, kept: DailyTry): boolean =>
  other.run === kept.run
    ? kept.result === undefined && other.result !== undefined
    : other.date < kept.date;

/**
 * Records the day's first try, unless there is one already or `mayBegin` is false. A `result` is
 * kept only if it belongs to that first try, and that has none yet.
 */
export function noteDailyTry(
  name: string,
  run: string,
  result?: number | null,
  mayBegin = true,
): Promise<void> {
  const fresh = { date: Date.now(), offset: new Date().getTimezoneOffset(), run };
  return dailyTries.update(name, (first = mayBegin ? fresh : undefined) =>
    first?.run === run && result !== undefined
      ? { ...first, result: first.result ?? result }
      : first,
  );
}
