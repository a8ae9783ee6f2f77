import { parseReplayData } from '../formats/links/shared-replay.ts';
import { FormatError } from '../formats/problem.ts';
import { hasValue } from '../formats/stored/change.ts';
import { runOf } from '../formats/stored/record.ts';
import {
  makeStoredReplay,
  parseStoredReplay,
  type LabelledReplay,
} from '../formats/stored/replay.ts';
import { earlierEnding, replays } from './records/records.ts';
import { Collection } from './store/collection.ts';
import { LOCAL } from './store/layout.ts';

/** The id of the replay file that was opened last. It is stored so that its screen outlasts a reload. */
export const OPENED = 'opened';
export const openedReplays = new Collection(`${LOCAL}file/`, parseStoredReplay, makeStoredReplay);

/** Throws a FormatError if there is none, or if it cannot be read. */
export async function replayAt(place: { id: string } | { data: string }): Promise<LabelledReplay> {
  if ('data' in place) return parseReplayData(place.data);
  const { id } = place;
  const [change] = await (id === OPENED ? openedReplays : replays).changesTo([id]);
  if (hasValue(change)) return parseStoredReplay(change?.value);
  // An address from an earlier release names the game, and not its ending.
  const ending = id === runOf(id) && (await earlierEnding(id));
  if (!ending) throw new FormatError({ code: 'noSuchReplay' });
  return replayAt({ id: ending });
}
