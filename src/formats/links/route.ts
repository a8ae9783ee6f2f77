import { hasMode, MATCH_MODE, modeOf, PRACTICE_MODE } from '../../catalogue/catalogue.ts';
import { OPTION_NAMES, optionsFor, type Options } from '../../catalogue/mode.ts';
import { BOT_LEVELS, type Rival } from '../../catalogue/variant.ts';
import { EMPTY } from '../../engine/field.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { GAME_NAMES, type Board, type GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { parseBoard } from '../board.ts';
import { parseWholeNumber } from '../number.ts';
import { excerpt, FormatError, unsupported } from '../problem.ts';
import type { SaveSummary } from '../stored/save-summary.ts';

/** A game as an address asks for it. */
export interface Challenge {
  /** Null leaves it to chance. */
  seed: number | null;
  options: Options;
  /** The score, or the time in ticks, to do better than. */
  beat: number | null;
}

export interface PlayRoute {
  page: 'play';
  game: GameName;
  mode: string;
  challenge: Challenge | null;
  rival?: Rival;
  /** A position to play on from. */
  board?: Board;
}

export interface LabRoute {
  page: 'lab';
  /** Null for the game that was last worked on. */
  game: GameName | null;
  board: Board | null;
}

export interface OpenRoute {
  page: 'open';
  text: string;
}

/** `id` names one of our puzzles, or a game: its next lesson, or the puzzle that `query` gives. */
export interface PuzzleRoute {
  page: 'puzzle';
  id: string;
  query: URLSearchParams;
}

export type ReplayRoute = { page: 'replay' | 'review' } & ({ id: string } | { data: string });

const PLAIN_PAGES = ['home', 'settings', 'records', 'versus', 'puzzles'] as const;

export type Route =
  | { page: (typeof PLAIN_PAGES)[number] }
  | { page: 'help'; game: GameName }
  | ReplayRoute
  | PlayRoute
  | LabRoute
  | OpenRoute
  | PuzzleRoute;

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    // A stray percent sign.
    return path;
  }
}

function parseGame(text: string): GameName {
  const game = GAME_NAMES.find((name) => name === text);
  if (!game) throw new FormatError({ code: 'unknownGame', text: excerpt(text) });
  return game;
}

function parseNumber(
  query: URLSearchParams,
  name: string,
  min: number,
  max: number,
): number | null {
  const text = query.get(name)?.trim();
  return text === undefined ? null : parseWholeNumber(name, text, { min, max });
}

/**
 * Options that would change the game, and that this release lacks. Any other unknown name is taken
 * for something that a chat program has added to the link, and is ignored.
 */
const RESERVED_OPTIONS = ['rules', 'lines', 'rows', 'to', 'pps'];

function refuseReserved(query: URLSearchParams): void {
  const name = RESERVED_OPTIONS.find((each) => query.has(each));
  if (name) throw unsupported(`${name}=${query.get(name)}`);
}

function parsePlay(game: GameName, mode: string, query: URLSearchParams): PlayRoute {
  if (!hasMode(game, mode) || modeOf({ game, mode }).isUnlisted) {
    throw new FormatError({ code: 'unknownMode', text: excerpt(mode) });
  }
  const entry = modeOf({ game, mode });
  const chosen: Options = {};
  for (const name of OPTION_NAMES.filter((each) => query.has(each))) {
    const range = entry.options?.[name];
    if (!range) throw new FormatError({ code: 'needlessOption', name });
    chosen[name] = parseNumber(query, name, range.min, range.max) ?? undefined;
  }
  const seed = parseNumber(query, 'seed', 0, MAX_SEED);
  const beat = parseNumber(query, 'beat', 0, Number.MAX_SAFE_INTEGER);
  const isChallenge = seed !== null || Object.keys(chosen).length > 0;
  const challenge = isChallenge ? { seed, options: optionsFor(entry, chosen), beat } : null;
  const board = entry.isPractice ? parseBoardIn(game, query) : null;
  return { page: 'play', game, mode, challenge, ...(board && { board }) };
}

function parseMatch(game: GameName, theirs: GameName, query: URLSearchParams): PlayRoute {
  const rival = { game: theirs, level: parseNumber(query, 'level', 1, BOT_LEVELS.length) ?? 1 };
  const seed = parseNumber(query, 'seed', 0, MAX_SEED);
  const challenge = seed === null ? null : { seed, options: {}, beat: null };
  return { page: 'play', game, mode: MATCH_MODE, challenge, rival };
}

export function parseBoardIn(game: GameName, query: URLSearchParams): Board | null {
  if (!['board', 'queue', 'hold', 'height'].some((name) => query.has(name))) return null;
  const { min, max } = SPECS[game].heights;
  return parseBoard(game, {
    rows: query.get('board') ?? '',
    queue: query.get('queue') ?? '',
    hold: query.get('hold') ?? '',
    height: parseNumber(query, 'height', min, max) ?? undefined,
  });
}

/** Whether a link was put into a query just as it is, so that its + and & are its own. */
export const isUnescapedLink = (text: string): boolean => /^[^\s&]*(?:[@?]|:\/\/)/.test(text);

export function parseRoute(hash: string): Route {
  const [, encodedPath, search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const path = decoded(encodedPath);
  const query = new URLSearchParams(search);
  const parts = path.split('/').filter(Boolean);
  const [page = 'home', first, second] = parts;
  const plain = PLAIN_PAGES.find((name) => name === page);
  if (plain && parts.length <= 1) return { page: plain };
  if ((page === 'play' || page === 'versus') && first && parts.length <= 3) {
    const game = parseGame(first);
    refuseReserved(query);
    if (second && page === 'play') return parsePlay(game, second, query);
    if (second) return parseMatch(game, parseGame(second), query);
  }
  if (page === 'open' && parts.length === 1) {
    const raw = /(?:^|&)link=(.*)/s.exec(search)?.[1] ?? '';
    return { page, text: isUnescapedLink(raw) ? raw : (query.get('link') ?? '') };
  }
  if (page === 'help' && parts.length <= 2)
    return { page, game: parseGame(first || GAME_NAMES[0]) };
  if (page === 'puzzles' && parts.length === 2)
    return { page: 'puzzle', id: excerpt(first), query };
  if ((page === 'replay' || page === 'review') && parts.length <= 2) {
    return first ? { page, id: first } : { page, data: query.get('data') ?? '' };
  }
  if (page === 'lab' && !first && !search) return { page, game: null, board: null };
  if (page === 'lab' && parts.length === 2) {
    const game = parseGame(first);
    return { page, game, board: parseBoardIn(game, query) };
  }
  throw new FormatError({ code: 'unknownPage', text: excerpt(path) });
}

/** Board text needs no escaping. The height is left out where the rows imply it. */
export function boardQuery(game: GameName, { width, height, rows, queue, hold }: Board): string {
  const text = rows.length > 0 ? rows.join('/') : EMPTY.repeat(width);
  // Chat programs take a full stop at the end of a link for the sentence's own.
  const endsInStop = text.endsWith(EMPTY) && queue.length === 0 && !hold;
  const isImplied = !endsInStop && parseBoard(game, { rows: text }).height === height;
  const parts = [
    `board=${text}`,
    !isImplied && `height=${height}`,
    queue.length > 0 && `queue=${queue.join('+')}`,
    hold && `hold=${hold}`,
  ];
  return parts.filter(Boolean).join('&');
}

export function makePlayAddress({
  game,
  mode,
  challenge,
  rival,
  board,
}: Omit<PlayRoute, 'page'>): string {
  const values = {
    seed: challenge?.seed,
    level: rival?.level,
    ...challenge?.options,
    beat: challenge?.beat,
  };
  const query = Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'number' ? `${name}=${value}` : [],
  );
  if (board) query.push(boardQuery(game, board));
  const path = rival ? `#/versus/${game}/${rival.game}` : `#/play/${game}/${mode}`;
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
}

export const makeLabAddress = (game: GameName, board: Board): string =>
  `#/lab/${game}?${boardQuery(game, board)}`;

/** Playing on from a board, in the practice mode. */
export const playFrom = (game: GameName, board: Board): PlayRoute => ({
  page: 'play',
  game,
  mode: PRACTICE_MODE,
  challenge: null,
  board,
});

/** The address at which a saved game is found. */
export function routeOf(
  saved: Pick<SaveSummary, 'variant' | 'challenge' | 'seed' | 'board'>,
): PlayRoute {
  const { variant, challenge, seed, board } = saved;
  const { game, mode, options, rival } = variant;
  return {
    page: 'play',
    game,
    mode,
    rival,
    board,
    challenge: challenge && { seed, options, beat: challenge.beat },
  };
}
