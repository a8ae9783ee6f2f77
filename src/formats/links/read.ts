import type { GameName } from '../../engine/setup.ts';
import { checkLimit, FormatError, type Problem } from '../problem.ts';
import type { Study } from '../study.ts';
import { normalised } from '../text.ts';
import { parseBoardText } from './board-text.ts';
import { studyOfLink, type ChainsLink } from './chains-link.ts';
import { readLinkAtStart, withoutPunctuation } from './link-end.ts';
import { parseFumen } from './fumen/read.ts';
import { parseNexus } from './nexus.ts';
import { isUnescapedLink, parseRoute } from './route.ts';
import { parseIshikawa, parsePuyop } from './simulators.ts';

/** `leftOut` tells of a part of the link that the study lacks. */
export interface OpenedStudy {
  study: Study;
  leftOut?: Problem;
}

export type Opened = ({ kind: 'study' } & OpenedStudy) | { kind: 'route'; hash: string };

/** Room for the longest replay link, and a message around it. */
const MAX_TEXT = 120_000;
/** Unicode's own limit for text that is safe to process. */
const MAX_ACCENTS = 30;
const MAX_LINES = 3000;
const MAX_NESTING = 5;

const FUMEN = /[vmd](?=1\d\d@)/i;
const OPEN = /#\/(?:open|embed)\/?\?(?:[^#\s]{0,200}?&)??link=/;
/** An invitation or a watch link shows its own end, which is its checksum. */
const ROOM_LINK = /^#\/(?:join|watch)\/\d+\.[\w-]+\.[\da-f]{4}/;
const WEB_ADDRESS = /(?:https?:\/\/|www\.)\S|[\w-]{1,30}\.(?:com|net|org|jp|github\.io)\b/i;
const NEXUS =
  /puyonexus\.(?:com|net)\/chainsim|chainsim\.puyonexus\.(?:com|net)|puyonexus\.github\.io\/puyosim/i;

const SIMULATORS: [RegExp, (data: string) => ChainsLink][] = [
  [/puyop\.com\/s\//i, (data) => parsePuyop(withoutExtras(data))],
  [/(?:ishikawapuyo\.net|ips\.karou\.jp)\/simu\//i, (data) => parseIshikawa(withoutExtras(data))],
  [NEXUS, (data) => parseNexus(data.split('#')[0])],
];

/** Drops what viewers and trackers add to an address. */
const withoutExtras = (data: string) => data.split(/[&#]/)[0];

function textAfter(pattern: RegExp, text: string): string | null {
  const match = pattern.exec(text);
  return match && text.slice(match.index + match[0].length);
}

/** Undoes one round of percent-encoding, and leaves stray percent signs alone. */
const percentDecoded = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(
      Uint8Array.from(escapes.split('%').slice(1), (hex) => parseInt(hex, 16)),
    ),
  );

function readData<T>(text: string, parse: (data: string) => T): T {
  return readLinkAtStart(text, (link) => {
    // Apps shorten the links that they show with an ellipsis.
    if (link.includes('...')) throw new FormatError({ code: 'cutShort' });
    return parse(withoutPunctuation(link));
  });
}

/** The puyop, Ishikawa or Puyo Nexus link in `text`, with its moves. Null if there is none. */
export function findChainsLink(text: string): ChainsLink | null {
  for (const [pattern, parse] of SIMULATORS) {
    const data = textAfter(pattern, text);
    if (data !== null) return readData(data, parse);
  }
  return null;
}

function findStudy(text: string): OpenedStudy | null {
  const fumen = textAfter(FUMEN, text);
  if (fumen !== null) return { study: readData(fumen, (data) => parseFumen(withoutExtras(data))) };
  const link = findChainsLink(text);
  return link && studyOfLink(link);
}

function checkedHash(link: string): string {
  const bare = withoutPunctuation(link);
  // Full stops at the end of a board are empty cells, unless the last one makes a row too long.
  const stops = bare.includes('board=', bare.lastIndexOf('&'))
    ? (/^\.*/.exec(link.slice(bare.length))?.[0] ?? '')
    : '';
  try {
    parseRoute(bare + stops);
    return bare + stops;
  } catch (error) {
    if (!stops) throw error;
    const hash = bare + stops.slice(1);
    parseRoute(hash);
    return hash;
  }
}

/** The text of `#/open?link=` or `#/embed?link=`. A plus sign is a space only if the text was encoded. */
function unwrapped(text: string): string {
  if (isUnescapedLink(text)) return text;
  const value = readLinkAtStart(text, (link) => link.split('&')[0]);
  return percentDecoded(value.replaceAll('+', ' '));
}

function read(pasted: string, preferred: GameName, depth: number): Opened {
  if (depth > MAX_NESTING) throw new FormatError({ code: 'tooNested' });
  // Chat apps hide zero-width characters in long links.
  const text = normalised(pasted).replace(/\p{Cf}/gu, '');
  const inner = textAfter(OPEN, text);
  if (inner !== null) return read(unwrapped(inner), preferred, depth + 1);

  const decoded = percentDecoded(text);
  const route = textAfter(/(?=#\/)/, text);
  const isOurs = route !== null && !FUMEN.test(decoded);
  if (isOurs) {
    const room = ROOM_LINK.exec(route.replace(/\s/g, ''));
    if (room) return { kind: 'route', hash: room[0] };
    const joined = route.replace(/queue=[A-Z]+(?: [A-Z]+\b)+/, (all) => all.replaceAll(' ', '+'));
    return { kind: 'route', hash: readLinkAtStart(joined, checkedHash) };
  }
  if (decoded !== text) return read(decoded, preferred, depth + 1);

  const found = findStudy(text);
  if (found) return { kind: 'study', ...found };
  if (WEB_ADDRESS.test(text)) throw new FormatError({ code: 'unknownAddress' });
  return { kind: 'study', study: parseBoardText(text, preferred) };
}

/** Refuses text so large that a browser would take seconds just to show it. */
export function checkText(text: string): void {
  checkLimit('text', text.length, MAX_TEXT);
  checkLimit('lines', text.split('\n').length, MAX_LINES);
  for (const [accents] of text.matchAll(/[\p{M}\p{Cf}]+/gu)) {
    checkLimit('accents', accents.length, MAX_ACCENTS);
  }
}

/** What the paste box makes of `text`. `preferred` decides a board that could be either game's. */
export function readText(text: string, preferred: GameName): Opened {
  checkText(text);
  return read(text, preferred, 0);
}
