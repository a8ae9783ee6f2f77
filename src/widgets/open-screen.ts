// A game or a pasted study is too large for an address, so it is handed to the lab directly.

import type { Replay } from '../engine/history/replay.ts';
import type { Cut } from '../engine/history/undo.ts';
import type { GameName } from '../engine/setup.ts';
import type { OpenedStudy } from '../formats/links/read.ts';
import type { LabelledReplay } from '../formats/stored/replay.ts';
import { OPENED, openedReplays } from '../storage/replays.ts';
import { navigate } from '../ui/history.ts';

export interface PlayedGame {
  replay: Replay;
  seat: number;
  cuts?: readonly Cut[];
  /** The moves that have been made in the position to show. */
  movesMade?: number;
}

let waiting: OpenedStudy | PlayedGame | null = null;

export function sendToLab(game: GameName, sent: OpenedStudy | PlayedGame, way?: 'replace'): void {
  waiting = sent;
  navigate(`#/lab/${game}`, way);
}

/** What is on its way to the lab, once. */
export function takeSentToLab(): OpenedStudy | PlayedGame | null {
  const sent = waiting;
  waiting = null;
  return sent;
}

/** Goes to the viewer or the review with a replay that has no record, such as one from a file. */
export function showReplay(replay: LabelledReplay, page: 'replay' | 'review' = 'replay'): void {
  void openedReplays.put(OPENED, replay);
  navigate(`#/${page}/${OPENED}`);
}
