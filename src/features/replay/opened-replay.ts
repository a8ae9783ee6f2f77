import type { LabelledReplay } from '../../formats/stored/replay.ts';
import { OPENED, openedReplays } from '../../storage/replays.ts';
import { navigate } from '../../ui/history.ts';

/** Goes to the viewer with a replay from a file. */
export function showReplay(replay: LabelledReplay): void {
  void openedReplays.put(OPENED, replay);
  navigate(`#/replay/${OPENED}`);
}
