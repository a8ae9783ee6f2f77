import { possibleSpeed, SPEEDS } from '../../catalogue/bot-speed.ts';
import {
  CUSTOM_MODE,
  hasMode,
  MATCH_MODE,
  matchOptionsFor,
  modeOf,
  TOGETHER_MODE,
} from '../../catalogue/catalogue.ts';
import { entriesOf, rememberedOptions, type Options } from '../../catalogue/options.ts';
import { HANDICAPS } from '../../catalogue/shared-options.ts';
import { BOT_LEVELS, MAX_NAME_LENGTH, PERSON, type Rival } from '../../catalogue/variant.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { GAME_NAMES, MAX_SEATS, type Board, type GameName } from '../../engine/setup.ts';
import { checkLimit, excerpt, FormatError } from '../problem.ts';
import { parseDecimal } from '../text.ts';
import { choicesOf, parseOptions } from './options.ts';
import { parseStep, type ReviewStep } from './review-step.ts';
import {
  parseBoardIn,
  parseBoardOptions,
  parseDay,
  parseGame,
  parseNumber,
  parseSeed,
} from './route-values.ts';

/** A game as an address asks for it. */
export interface Challenge {
  /** Null leaves it to chance. */
  seed: number | null;
  /** The remembered ones. */
  options: Options;
  /** The score, or the time in ticks, to do better than. */
  beat: number | null;
  /** A replay to race: its id, or the data of its link. */
  ghost?: string;
}

export interface PlayRoute {
  page: 'play';
  game: GameName;
  mode: string;
  /** Those that set the game apart from the mode's usual one. */
  options?: Options;
  name?: string;
  challenge: Challenge | null;
  rival?: Rival;
  /** A position to play on from. */
  board?: Board;
}

export type CustomRoute = { page: 'custom' } & Pick<PlayRoute, 'game' | 'options' | 'name'>;

export interface LabRoute {
  page: 'lab';
  /** Null for the game that was last worked on. */
  game: GameName | null;
  board: Board | null;
  options?: Options;
  /** The data of a link to a whole study. */
  tree?: string;
}

export interface EmbedRoute {
  page: 'embed';
  text: string;
}

export interface OpenRoute {
  page: 'open';
  text: string;
}

/** The drills whose addresses are under `#/puzzles`: our lessons and set puzzles, and one from a link. */
export const LESSONS_DRILL = 'lessons';
export const SHARED_DRILL = 'shared';

/** `item` is an opener, a form or the like, and `link` a fumen. What is left out, the drill chooses. */
export interface DrillRoute {
  page: 'drill';
  game: GameName;
  drill: string;
  item?: string;
  link?: string;
  seed?: number;
  /** The query that gives a shared puzzle. */
  puzzle?: string;
}

/** `seat` is the one to show, where it is not the player's own. */
export type ReplayRoute = { page: 'replay' | 'review'; seat?: number; step?: ReviewStep } & (
  { id: string } | { data: string }
);

/** `day` asks for the set of a day that may be over. */
export interface DailyRoute {
  page: 'daily';
  game: GameName | null;
  day?: number;
}

const ONLINE_PAGES = ['friend', 'join', 'watch'] as const;

/** `text` is the end of a link, or after `friend` the name of a stored room, if it is not a new one. */
export interface OnlineRoute {
  page: (typeof ONLINE_PAGES)[number];
  text: string;
}

/** `text` is the end of a pairing link, or is empty. */
export interface SyncRoute {
  page: 'sync';
  text: string;
}

const PLAYERS_PAGES = ['seek', 'match', 'ranked', 'top', 'player', 'rooms', 'tv'] as const;

/** `parts` are the rest of the path, which `parsePlayersPage` reads. */
export interface PlayersRoute {
  page: (typeof PLAYERS_PAGES)[number];
  parts: string[];
}

const PLAIN_PAGES = [
  'home',
  'settings',
  'import',
  'records',
  'versus',
  'together',
  'puzzles',
  'you',
] as const;

export type Route =
  | { page: (typeof PLAIN_PAGES)[number] }
  | { page: 'help'; game: GameName; mode?: string }
  | { page: 'train'; game: GameName | null }
  | DailyRoute
  | DrillRoute
  | ReplayRoute
  | PlayRoute
  | CustomRoute
  | LabRoute
  | OpenRoute
  | EmbedRoute
  | OnlineRoute
  | SyncRoute
  | PlayersRoute;

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    // A stray percent sign.
    return path;
  }
}

/** An address that gives one of these to a mode that lacks it asks for a game that there is not. */
const LENGTHS_AND_RULES = ['rules', 'lines', 'rows', 'to', 'cap', 'instant', ...HANDICAPS] as const;
const SOLO_OPTIONS = [...LENGTHS_AND_RULES, 'level', 'colours', 'endless'] as const;

/** A speed that the game does not allow becomes the nearest that it does. */
function parseBot(game: GameName, query: URLSearchParams): Rival {
  const speed = query.get('pps')?.trim();
  return {
    game,
    level: parseNumber(query, 'level', 1, BOT_LEVELS.length) ?? 1,
    ...(speed !== undefined && { pps: possibleSpeed(game, parseDecimal('pps', speed, SPEEDS)) }),
    ...(parseNumber(query, 'even', 0, 1) === 1 && { isEven: true }),
  };
}

function parsePlay(game: GameName, mode: string, query: URLSearchParams): PlayRoute {
  if (!hasMode(game, mode) || modeOf({ game, mode }).isUnlisted) {
    throw new FormatError({ code: 'unknownMode', text: excerpt(mode) });
  }
  const entry = modeOf({ game, mode });
  const options = parseOptions(entry, query, SOLO_OPTIONS);
  const name = mode === CUSTOM_MODE ? query.get('name')?.trim() : undefined;
  checkLimit('name', name?.length ?? 0, MAX_NAME_LENGTH);
  const seed = parseSeed(query, { game, mode, options });
  const beat = parseNumber(query, 'beat', 0, Number.MAX_SAFE_INTEGER);
  const ghost = query.get('ghost');
  const isChallenge =
    seed !== null || entriesOf(entry, options).some(({ option }) => option.isRemembered);
  const challenge = isChallenge
    ? { seed, options: rememberedOptions(entry, options), beat, ...(ghost && { ghost }) }
    : null;
  const board = entry.isPractice ? parseBoardIn(game, query) : null;
  return {
    page: 'play',
    game,
    mode,
    ...choicesOf({ game, mode, options, name }),
    challenge,
    ...(board && { board }),
  };
}

function parseMatch(mode: string, games: GameName[], query: URLSearchParams): PlayRoute {
  const match = { game: games[0], mode };
  const options = parseOptions(matchOptionsFor(mode, games), query, LENGTHS_AND_RULES);
  const rival = mode === MATCH_MODE ? parseBot(games[1], query) : { game: games[1], level: PERSON };
  const seed = parseSeed(query, { ...match, options });
  const challenge = seed === null ? null : { seed, options: {}, beat: null };
  return { page: 'play', ...match, ...choicesOf({ ...match, options }), challenge, rival };
}

/** Whether a link was put into a query just as it is, so that its + and & are its own. */
export const isUnescapedLink = (text: string): boolean => /^[^\s&]*(?:[@?]|:\/\/)/.test(text);

function parseDrill(game: GameName, drill: string, query: URLSearchParams): DrillRoute {
  const [item, link] = [query.get('item'), query.get('link')];
  const seed = parseNumber(query, 'seed', 0, MAX_SEED);
  return {
    page: 'drill',
    game,
    drill: excerpt(drill),
    ...(item && { item }),
    ...(link && { link }),
    ...(seed !== null && { seed }),
  };
}

/** `id` is a puzzle's, which starts with its game, or a game: its next lesson, or the puzzle in `search`. */
function parsePuzzleRoute(id: string, search: string): DrillRoute {
  const game = GAME_NAMES.find((name) => name === id.split('-')[0]);
  if (!game) throw new FormatError({ code: 'unknownPage', text: `/puzzles/${excerpt(id)}` });
  if (id !== game) return { page: 'drill', game, drill: LESSONS_DRILL, item: excerpt(id) };
  return search
    ? { page: 'drill', game, drill: SHARED_DRILL, puzzle: search }
    : { page: 'drill', game, drill: LESSONS_DRILL };
}

export function parseRoute(hash: string): Route {
  const [, encodedPath, search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const path = decoded(encodedPath);
  const query = new URLSearchParams(search);
  const parts = path.split('/').filter(Boolean);
  const [page = 'home', first, second] = parts;
  const plain = PLAIN_PAGES.find((name) => name === page);
  if (plain && parts.length <= 1) return { page: plain };
  const online = ONLINE_PAGES.find((name) => name === page);
  if (online) return { page: online, text: first || '' };
  if (page === 'sync') return { page, text: first || '' };
  const players = PLAYERS_PAGES.find((name) => name === page);
  if (players) return { page: players, parts: parts.slice(1) };
  const isMatch = page === MATCH_MODE || page === TOGETHER_MODE;
  if ((page === 'play' || isMatch) && first && parts.length <= 3) {
    const game = parseGame(first);
    if (page !== MATCH_MODE && query.has('pps')) {
      throw new FormatError({ code: 'needlessOption', name: 'pps' });
    }
    if (second && page === 'play') return parsePlay(game, second, query);
    if (second) return parseMatch(page, [game, parseGame(second)], query);
  }
  if (page === 'custom' && parts.length === 2) {
    const { game, options, name } = parsePlay(parseGame(first), CUSTOM_MODE, query);
    return { page, game, options, name };
  }
  if ((page === 'open' || page === 'embed') && parts.length === 1) {
    const raw = /(?:^|&)link=(.*)/s.exec(search)?.[1] ?? '';
    return { page, text: isUnescapedLink(raw) ? raw : (query.get('link') ?? '') };
  }
  const mode = query.get('mode');
  if (page === 'help' && parts.length <= 2)
    return { page, game: parseGame(first || GAME_NAMES[0]), ...(mode && { mode }) };
  const date = query.get('date')?.trim();
  if (page === 'daily' && !first && date) return { page, game: null, day: parseDay(date) };
  if ((page === 'train' || page === 'daily') && parts.length <= 2)
    return { page, game: first ? parseGame(first) : null };
  if (page === 'train' && parts.length === 3) return parseDrill(parseGame(first), second, query);
  if (page === 'puzzles' && parts.length === 2) return parsePuzzleRoute(first, search);
  if ((page === 'replay' || page === 'review') && parts.length <= 2) {
    const seat = parseNumber(query, 'seat', 1, MAX_SEATS);
    const place = first ? { id: first } : { data: query.get('data') ?? '' };
    const step = page === 'review' && parseStep(query);
    return { page, ...place, ...(seat !== null && { seat: seat - 1 }), ...(step && { step }) };
  }
  if (page === 'lab' && !first && !search) return { page, game: null, board: null };
  if (page === 'lab' && parts.length === 2) {
    const game = parseGame(first);
    const tree = query.get('tree');
    if (tree !== null) return { page, game, board: null, tree };
    return { page, game, board: parseBoardIn(game, query), ...parseBoardOptions(game, query) };
  }
  throw new FormatError({ code: 'unknownPage', text: excerpt(path) });
}
