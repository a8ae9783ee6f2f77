import { parseReplayData } from '../formats/links/shared-replay.ts';
import { FormatError } from '../formats/problem.ts';
import {
  makeStoredReplay,
  parseStoredReplay,
  type LabelledReplay,
} from '../formats/stored/replay.ts';
import { Collection } from './collection.ts';
import { readReplay } from './records/records.ts';

/** The id of the replay file that was opened last. It is stored so that its screen outlasts a reload. */
export const OPENED = 'opened';
export const openedReplays = new Collection('file:', parseStoredReplay, makeStoredReplay);

/** Throws a FormatError if there is none. */
export async function replayAt(place: { id: string } | { data: string }): Promise<LabelledReplay> {
  if ('data' in place) return parseReplayData(place.data);
  const { id } = place;
  const replay = id === OPENED ? (await openedReplays.list()).get(id) : await readReplay(id);
  if (!replay) throw new FormatError({ code: 'noSuchReplay' });
  return replay;
}
