import type { Recording } from '../../engine/history/recording.ts';
import type { GameRecord } from '../../formats/stored/record.ts';
import type { Run } from '../../formats/stored/save.ts';

interface Result {
  run: Run;
  recording: Recording;
  record: GameRecord;
}

let parked: Result | undefined;

const isLookingAt = ({ record }: Result) => location.hash.endsWith(`/${record.id}`);

/** Keeps a result while its replay or review is open, so that Back finds it and not a new game. */
export function parkResult(result: Result): void {
  parked = isLookingAt(result) ? result : undefined;
}

/** The result, if the player has come straight back to its address. */
export function takeParkedResult(isOurs: (result: Result) => boolean): Result | undefined {
  const result = parked;
  parked = undefined;
  return result && isOurs(result) ? result : undefined;
}

addEventListener('hashchange', () => {
  const isGame = /^#\/(play|versus)\/./.test(location.hash);
  if (parked && !isGame && !isLookingAt(parked)) parked = undefined;
});
