import { makeBase64, parseBase64 } from '../base64.ts';
import { checkLimit, damaged, FormatError } from '../problem.ts';
import { makeJson, parseJson } from '../stored/json.ts';
import { makeStoredReplay, parseStoredReplay, type LabelledReplay } from '../stored/replay.ts';
import { deflate, inflate } from './deflate.ts';
import { makeLinkLog, parseLinkLog } from './link-log.ts';

/**
 * Of the link's layout: `VERSION.LENGTH.HEAD`, and then `.ACTIONS.WAITS` for each seat. The length
 * is that of all after it. In layout 1 the seats shared one log. The head is a stored replay without
 * its logs, so a link shares that format's migrations and limits.
 */
const LINK_VERSION = 2;
const MAX_LINK_LENGTH = 100_000;
const MAX_PART_BYTES = 1_000_000;

export async function makeReplayData(replay: LabelledReplay): Promise<string> {
  const { logs, ...rest } = makeStoredReplay(replay);
  const head = new TextEncoder().encode(makeJson(rest));
  const parts = await Promise.all([head, ...logs.flatMap(makeLinkLog)].map(deflate));
  const body = parts.map(makeBase64).join('.');
  return `${LINK_VERSION}.${body.length}.${body}`;
}

function partsOf(text: string): { version: number; parts: string[] } {
  checkLimit('text', text.length, MAX_LINK_LENGTH);
  // Mail may wrap a link, and a sentence may leave its punctuation at the end of one.
  const match = /^(\d+)(?:\.(\d*)\.?(.*))?$/.exec(text.replace(/\s/g, ''));
  if (!match) throw new FormatError({ code: 'otherKind' });
  const [, digits, length, body = ''] = match;
  const version = Number(digits);
  if (version > LINK_VERSION) throw new FormatError({ code: 'newerVersion' });
  if (!body || body.length < Number(length)) throw new FormatError({ code: 'cutShort' });
  const parts = body.slice(0, Number(length)).split('.');
  if (parts.length !== 3 && parts.length !== 5) throw damaged('data');
  return { version, parts };
}

export async function parseReplayData(text: string): Promise<LabelledReplay> {
  const { version, parts } = partsOf(text);
  const [head, ...rest] = await Promise.all(
    parts.map(async (part) => inflate(parseBase64(part), MAX_PART_BYTES)),
  );
  const logs = rest.flatMap((part, at) => (at % 2 === 0 ? [parseLinkLog(part, rest[at + 1])] : []));
  const replay = parseJson(new TextDecoder().decode(head));
  return parseStoredReplay(version === 1 ? { ...replay, log: logs[0] } : { ...replay, logs });
}
