import { DAILY_KINDS, dayOf, runOfDays, type DailyKind } from '../../catalogue/daily.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import type { DailyTry } from '../../formats/stored/daily.ts';
import { dailyName, firstTries } from '../../storage/daily.ts';
import { listSaves } from '../../storage/saves/saves.ts';

export interface Part {
  game: GameName;
  kind: DailyKind;
  /** Null if the first try failed or was given up. Unset until it has ended. */
  result?: DailyTry['result'];
  isUnderWay: boolean;
}

export interface Today {
  day: number;
  parts: Part[];
  /** Days in a row, and days in all. */
  run: number;
  days: number;
}

export async function readToday(): Promise<Today> {
  const [now, tries, saves] = [new Date(), ...(await Promise.all([firstTries(), listSaves()]))];
  const day = dayOf(now);
  const parts = DAILY_KINDS.flatMap((kind) =>
    GAME_NAMES.map((game) => {
      const first = tries.get(dailyName(day, game, kind));
      const isUnderWay = first?.result === undefined && saves.some(({ id }) => id === first?.run);
      return {
        game,
        kind,
        isUnderWay,
        result: first && !isUnderWay ? (first.result ?? null) : undefined,
      };
    }),
  );
  const played = [...tries].map(([name, { offset }]) => ({ day: parseInt(name), offset }));
  const days = new Set(played.map((each) => each.day)).size;
  return { day, parts, days, run: runOfDays(played, { day, offset: now.getTimezoneOffset() }) };
}

export const partsDone = ({ parts }: Today): number =>
  parts.filter(({ result }) => result !== undefined).length;
