import { EMPTY } from '../../engine/field.ts';
import { LOGIC, hasMode, modeOf } from '../../engine/logic.ts';
import { optionsFor } from '../../engine/mode.ts';
import { MAX_SEED } from '../../engine/random.ts';
import {
  BOT_LEVELS,
  GAME_NAMES,
  MATCH_MODE,
  OPTION_NAMES,
  type Board,
  type GameName,
  type Options,
  type Rival,
} from '../../engine/setup.ts';
import { parseBoard } from '../board.ts';
import { parseWholeNumber } from '../number.ts';
import { excerpt, FormatError } from '../problem.ts';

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

function parsePlay(game: GameName, mode: string, query: URLSearchParams): PlayRoute {
  if (!hasMode(game, mode) || modeOf({ game, mode }).unlisted) {
    throw new FormatError({ code: 'unknownMode', text: excerpt(mode) });
  }
  const rules = modeOf({ game, mode });
  const chosen: Options = {};
  for (const name of OPTION_NAMES.filter((each) => query.has(each))) {
    const range = rules.options?.[name];
    if (!range) throw new FormatError({ code: 'needlessOption', name });
    chosen[name] = parseNumber(query, name, range.min, range.max) ?? undefined;
  }
  const seed = parseNumber(query, 'seed', 0, MAX_SEED);
  const beat = parseNumber(query, 'beat', 0, Number.MAX_SAFE_INTEGER);
  const isChallenge = seed !== null || Object.keys(chosen).length > 0;
  const challenge = isChallenge ? { seed, options: optionsFor(rules, chosen), beat } : null;
  const board = rules.relaxed ? parseBoardIn(game, query) : null;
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
  const { min, max } = LOGIC[game].heights;
  return parseBoard(game, {
    rows: query.get('board') ?? '',
    queue: query.get('queue') ?? '',
    hold: query.get('hold') ?? '',
    height: parseNumber(query, 'height', min, max) ?? undefined,
  });
}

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
    if (second && page === 'play') return parsePlay(game, second, query);
    if (second) return parseMatch(game, parseGame(second), query);
  }
  if (page === 'open' && parts.length === 1) return { page, text: query.get('link') ?? '' };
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

/** Playing on from a board, under the relaxed rules. */
export const playFrom = (game: GameName, board: Board): PlayRoute => ({
  page: 'play',
  game,
  mode: 'zen',
  challenge: null,
  board,
});
