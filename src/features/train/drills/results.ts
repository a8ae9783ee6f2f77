import type { GameName } from '../../../engine/setup.ts';
import type { DrillResult } from '../../../formats/stored/training.ts';
import { drillResults, mistakes } from '../../../storage/training.ts';
import { streakIn, type Results } from './schedule.ts';

export const RATED = 'puzzle';
export const MISTAKES = 'mistakes';

/** A rating follows from every puzzle, but a drill needs only its latest results. */
const MOST_READ = 1000;
/** A mistake that has been put right so many times in a row is not asked again. */
const PUT_RIGHT = 2;
const MOST_MISTAKES = 100;

export const folderOf = (game: GameName, drill: string): string => `${game}/${drill}/`;

/** By name, the earliest first. */
export const namedResults = (game: GameName, drill: string): Promise<Map<string, DrillResult>> =>
  drillResults.list(folderOf(game, drill), drill === RATED ? undefined : MOST_READ);

export const resultsOf = async (game: GameName, drill: string): Promise<DrillResult[]> => [
  ...(await namedResults(game, drill)).values(),
];

/** The names of the latest mistakes that are kept, the newest first. */
export async function mistakeNames(game: GameName): Promise<string[]> {
  const kept = [...(await mistakes.list(`${game}/`))].sort(([, a], [, b]) => b.date - a.date);
  return kept.slice(0, MOST_MISTAKES).map(([name]) => name.slice(game.length + 1));
}

export const openMistakes = (names: readonly string[], results: Results): string[] =>
  names.filter((name) => streakIn(results, name) < PUT_RIGHT);
