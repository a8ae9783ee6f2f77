import type { Replay } from '../../engine/history/replay.ts';
import { navigate } from '../../ui/navigate.ts';

/** The id under which the viewer finds a replay that is not in storage. */
export const OPENED = 'opened';

let opened: Replay | null = null;

export const openedReplay = (): Replay | null => opened;

/** Goes to the viewer with a replay from a file. */
export function showReplay(replay: Replay): void {
  opened = replay;
  navigate(`#/replay/${OPENED}`);
}
