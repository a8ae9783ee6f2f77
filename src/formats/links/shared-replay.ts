import type { Replay } from '../../engine/history/replay.ts';
import { makeBase64, parseBase64 } from '../base64.ts';
import { deflate, inflate } from './deflate.ts';
import { makeJson, parseJson, parseJsonFile, withBytes } from '../stored/json.ts';
import { makeLinkLog, parseLinkLog } from './link-log.ts';
import { checkLimit, FormatError } from '../problem.ts';
import { damaged } from '../stored/schema.ts';
import { makeStoredReplay, parseStoredReplay } from '../stored/replay.ts';

// Both forms wrap the stored replay, so they share its version, its migrations and its limits.

const FILE_FORMAT = 'ochimono-replay';

export const makeReplayFile = (replay: Replay): string =>
  `${makeJson({ format: FILE_FORMAT, ...makeStoredReplay(replay) })}\n`;

export const parseReplayFile = (bytes: Uint8Array): Promise<Replay> =>
  Promise.resolve().then(() => parseStoredReplay(withBytes(parseJsonFile(FILE_FORMAT, bytes))));

/** Of the link's layout: `VERSION.LENGTH.HEAD.ACTIONS.WAITS`, the length being that of the rest. */
const LINK_VERSION = 1;
const MAX_LINK_LENGTH = 100_000;
const MAX_PART_BYTES = 1_000_000;

export async function makeReplayData(replay: Replay): Promise<string> {
  const head = new TextEncoder().encode(makeJson({ ...makeStoredReplay(replay), log: undefined }));
  const parts = await Promise.all([head, ...makeLinkLog(replay.log)].map(deflate));
  const body = parts.map(makeBase64).join('.');
  return `${LINK_VERSION}.${body.length}.${body}`;
}

function partsOf(text: string): string[] {
  checkLimit('text', text.length, MAX_LINK_LENGTH);
  // Mail may wrap a link, and a sentence may leave its punctuation at the end of one.
  const match = /^(\d+)(?:\.(\d*)\.?(.*))?$/.exec(text.replace(/\s/g, ''));
  if (!match) throw new FormatError({ code: 'otherKind' });
  const [, version, length, body = ''] = match;
  if (Number(version) > LINK_VERSION) throw new FormatError({ code: 'newerVersion' });
  if (!body || body.length < Number(length)) throw new FormatError({ code: 'cutShort' });
  const parts = body.slice(0, Number(length)).split('.');
  if (parts.length !== 3) throw damaged('data');
  return parts;
}

export async function parseReplayData(text: string): Promise<Replay> {
  const [head, actions, waits] = await Promise.all(
    partsOf(text).map(async (part) => inflate(parseBase64(part), MAX_PART_BYTES)),
  );
  const log = parseLinkLog(actions, waits).bytes();
  return parseStoredReplay({ ...parseJson(new TextDecoder().decode(head)), log });
}
