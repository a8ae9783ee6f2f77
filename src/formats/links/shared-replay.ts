import { hasNoValue, hasValue } from '../../engine/history/packed-log.ts';
import { MAX_SEATS } from '../../engine/setup.ts';
import { makeJson, parseJson } from '../stored/json.ts';
import { makeStoredReplay, parseStoredReplay, type LabelledReplay } from '../stored/replay.ts';
import { makeLinkLog, parseLinkLogs } from './link-log.ts';
import { makePacked, parsePacked } from './packed.ts';

/**
 * The version of the link's layout: a head, and then actions and waits for each seat. In layout 1
 * the seats shared one log. The head is a stored replay without its logs, so a link shares that
 * format's migrations and limits.
 */
const LINK_VERSION = 2;

const PART_COUNTS = Array.from({ length: MAX_SEATS }, (_, others) => 3 + 2 * others);

export function makeReplayData(replay: LabelledReplay): Promise<string> {
  const { logs, ...rest } = makeStoredReplay(replay);
  return makePacked(LINK_VERSION, [
    new TextEncoder().encode(makeJson(rest)),
    ...logs.flatMap(makeLinkLog),
  ]);
}

export async function parseReplayData(text: string): Promise<LabelledReplay> {
  const { version, parts } = await parsePacked(text, LINK_VERSION, PART_COUNTS);
  const [head, ...rest] = parts;
  const logs = parseLinkLogs(rest, version === 1 ? hasNoValue : hasValue);
  const replay = parseJson(new TextDecoder().decode(head));
  return parseStoredReplay(version === 1 ? { ...replay, log: logs[0] } : { ...replay, logs });
}
