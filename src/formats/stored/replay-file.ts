import { makeJson, parseJsonFile, withBytes } from './json.ts';
import { makeStoredReplay, parseStoredReplay, type LabelledReplay } from './replay.ts';

// The file wraps the stored replay, so it shares its version, its migrations and its limits.

const FILE_FORMAT = 'ochimono-replay';

export const makeReplayFile = (replay: LabelledReplay): string =>
  `${makeJson({ format: FILE_FORMAT, ...makeStoredReplay(replay) })}\n`;

export const parseReplayFile = (text: string): LabelledReplay =>
  parseStoredReplay(withBytes(parseJsonFile(FILE_FORMAT, text)));
