import type { LabelledReplay } from '../../formats/stored/replay.ts';
import { navigate } from '../../ui/navigate.ts';

/** The id under which the viewer finds a replay that is not in storage. */
export const OPENED = 'opened';

let opened: LabelledReplay | null = null;

export const openedReplay = (): LabelledReplay | null => opened;

/** Goes to the viewer with a replay from a file. */
export function showReplay(replay: LabelledReplay): void {
  opened = replay;
  navigate(`#/replay/${OPENED}`);
}
