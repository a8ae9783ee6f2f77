import type { LabelledReplay } from '../formats/stored/replay.ts';
import { OPENED, openedReplays } from '../storage/replays.ts';
import { navigate } from './history.ts';

/** Goes to the viewer or the review with a replay that has no record, such as one from a file. */
export function showReplay(replay: LabelledReplay, page: 'replay' | 'review' = 'replay'): void {
  void openedReplays.put(OPENED, replay);
  navigate(`#/${page}/${OPENED}`);
}
