import type { LabelledReplay } from '../../formats/stored/replay.ts';
import { openedReplays } from '../../storage/lab-and-puzzles.ts';
import { navigate } from '../../ui/history.ts';

/** The id under which the viewer finds the replay file that was opened last. */
export const OPENED = 'opened';

export const openedReplay = async (): Promise<LabelledReplay | undefined> =>
  (await openedReplays.list()).get(OPENED);

/** Goes to the viewer with a replay from a file. */
export function showReplay(replay: LabelledReplay): void {
  void openedReplays.put(OPENED, replay);
  navigate(`#/replay/${OPENED}`);
}
