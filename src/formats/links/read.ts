import type { GameName } from '../../engine/setup.ts';
import { checkLimit, FormatError, type Problem } from '../problem.ts';
import type { Study } from '../study.ts';
import { normalised } from '../text.ts';
import { parseBoardText } from './board-text.ts';
import { studyOfLink, type ChainsLink } from './chains-link.ts';
import { readLinkAtStart, withOnlyStops, withoutPunctuation } from './link-end.ts';
import { parseFumen } from './fumen/read.ts';
import { parseNexus } from './nexus.ts';
import { wholePacked } from './packed.ts';
import {
  percentDecoded,
  unescaped,
  unquoted,
  withoutHidden,
  withoutRedirectorsTail,
} from './passed-on.ts';
import { parsePuzzle } from './puzzle-address.ts';
import { restoredHash } from './restored-hash.ts';
import { isUnescapedLink, parseRoute } from './route.ts';
import { parseIshikawa, parsePuyop } from './simulators.ts';

/** `leftOut` tells of a part of the link that the study lacks, or may lack. */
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
/** An invitation, a watch link or a pairing link shows its own end, which is its checksum. */
const ROOM_LINK = /^#\/(?:join|watch|sync)\/\d+\.[\w-]+\.[\da-f]{4}/;
const WEB_ADDRESS = /(?:https?:\/\/|www\.)\S|[\w-]{1,30}\.(?:com|net|org|jp|github\.io)\b/i;
const NEXUS =
  /puyonexus\.(?:com|net)\/chainsim|chainsim\.puyonexus\.(?:com|net)|puyonexus\.github\.io\/puyosim/i;

const PUYOP = /puyop\.com\/s\//i;
const ISHIKAWA = /(?:ishikawapuyo\.net|ips\.karou\.jp)\/simu\//i;
const PACKED_AT_END = /(?<=[?&](?:data|tree|ghost)=)\d+\.[^&]*$/;

/** Drops what viewers and trackers add to an address. */
const withoutExtras = (data: string) => data.split(/[&#]/)[0];

/** What follows the first match, which mail may have wrapped. */
function textAfter(pattern: RegExp, text: string): string | null {
  const match = pattern.exec(text.replace(/\s/g, ''));
  if (!match) return null;
  let at = 0;
  for (let left = match.index + match[0].length; left > 0; at++) if (text[at].trim()) left--;
  return text.slice(at);
}

/** `parse` is also given the punctuation that follows the data. */
function readData<T>(text: string, parse: (data: string, after: string) => T): T {
  return readLinkAtStart(text, (link) => {
    // Apps shorten the links that they show with an ellipsis.
    if (link.includes('...')) throw new FormatError({ code: 'cutShort' });
    const data = withoutPunctuation(link);
    return parse(data, link.slice(data.length));
  });
}

/** The puyop, Ishikawa or Puyo Nexus link in `text`, with its moves. Null if there is none. */
export function findChainsLink(text: string): ChainsLink | null {
  const [puyop, ishikawa, nexus] = [PUYOP, ISHIKAWA, NEXUS].map((site) => textAfter(site, text));
  if (puyop !== null) {
    const isBracketed = text.slice(0, -puyop.length).includes('[');
    return readData(puyop, (data, after) => {
      // Square brackets are digits there, so one that closes nothing is half of a drop.
      if (!isBracketed && /^[[\]]/.test(after)) throw new FormatError({ code: 'cutShort' });
      return parsePuyop(withoutExtras(data));
    });
  }
  if (ishikawa !== null)
    return readData(ishikawa, (data, after) =>
      parseIshikawa(withoutExtras(data), after.startsWith('.')),
    );
  return nexus === null ? null : readData(nexus, (data) => parseNexus(data.split('#')[0]));
}

function findStudy(text: string): OpenedStudy | null {
  const fumen = textAfter(FUMEN, text);
  if (fumen !== null) return { study: readData(fumen, (data) => parseFumen(withoutExtras(data))) };
  const link = findChainsLink(text);
  return link && studyOfLink(link);
}

/** Throws unless the link is whole, as far as can be told at once, so that its end can be found. */
function checkedHash(link: string): string {
  const hash = restoredHash(link).replace(PACKED_AT_END, wholePacked);
  const route = parseRoute(hash);
  if (route.page === 'drill' && route.puzzle) parsePuzzle(route.game, route.puzzle);
  return hash;
}

/** The text of `#/open?link=` or `#/embed?link=`. A plus sign is a space only if the text was encoded. */
function unwrapped(text: string): string {
  if (isUnescapedLink(text.replace(/[\r\n]\s*/g, ''))) return text;
  const value = readLinkAtStart(text, (link) => withOnlyStops(link.split('&')[0]));
  return percentDecoded(value.replaceAll('+', ' '));
}

function read(pasted: string, preferred: GameName, depth: number): Opened {
  if (depth > MAX_NESTING) throw new FormatError({ code: 'tooNested' });
  const text = unquoted(unescaped(withoutHidden(normalised(pasted))));
  const inner = textAfter(OPEN, text);
  if (inner !== null) return read(unwrapped(inner), preferred, depth + 1);

  const decoded = percentDecoded(text);
  const route = textAfter(/(?=#\/)/, text);
  const isOurs = route !== null && textAfter(FUMEN, decoded) === null;
  if (isOurs) {
    const room = ROOM_LINK.exec(route.replace(/\s/g, ''));
    if (room) return { kind: 'route', hash: room[0] };
    const joined = route.replace(/queue=[A-Z]+(?: [A-Z]+\b)+/, (all) => all.replaceAll(' ', '+'));
    return { kind: 'route', hash: readLinkAtStart(joined, checkedHash) };
  }
  if (decoded !== text)
    return read(percentDecoded(withoutRedirectorsTail(text)), preferred, depth + 1);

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
