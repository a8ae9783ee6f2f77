// A replay's id may name a match or a ranked game that the server keeps.
import { FormatError } from '../formats/problem.ts';
import { parseReplayFile, type LabelledReplay } from '../formats/stored/replay.ts';
import { replayAt } from '../storage/replays.ts';
import { ownServer } from './servers.ts';

const PREFIX = 'online-';

/** `match` is its id in the API. */
export const idOnServer = (match: string): string => PREFIX + match;

export const isOnServer = (id: string): boolean => id.startsWith(PREFIX);

/** A review's id may also name a round of a file from another game, which has no replay. */
export const IMPORTED_PREFIX = 'import-';

/** Throws a FormatError if there is none, or if it cannot be read. */
export async function findReplay(
  place: { id: string } | { data: string },
): Promise<LabelledReplay> {
  if (!('id' in place) || !isOnServer(place.id)) return replayAt(place);
  const match = encodeURIComponent(place.id.slice(PREFIX.length));
  const response = await fetch(`${ownServer()}api/matches/${match}/replay`).catch(() => null);
  if (response?.status === 404) throw new FormatError({ code: 'noSuchMatch' });
  const text = response?.ok && (await response.text().catch(() => null));
  if (!text) throw new FormatError({ code: 'unfetchedReplay' });
  return parseReplayFile(text);
}
