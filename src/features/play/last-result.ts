import type { GameRecord } from '../../formats/stored/record.ts';
import type { Save } from '../../formats/stored/save.ts';

interface Result {
  save: Save;
  record: GameRecord;
}

let kept: Result | undefined;

const isLookingAt = ({ record }: Result) => location.hash.endsWith(`/${record.id}`);

/** Keeps a result while its replay or review is open, so that Back finds it and not a new game. */
export function keepResult(result: Result): void {
  kept = isLookingAt(result) ? result : undefined;
}

/** The result, if the player has come straight back to its address. */
export function takeResult(isOurs: (record: GameRecord) => boolean): Result | undefined {
  const result = kept;
  kept = undefined;
  return result && isOurs(result.record) ? result : undefined;
}

addEventListener('hashchange', () => {
  const isGame = /^#\/(play|versus)\/./.test(location.hash);
  if (kept && !isGame && !isLookingAt(kept)) kept = undefined;
});
