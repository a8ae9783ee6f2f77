// The values that addresses of several kinds hold.
import { LAB_MODE, modeOf, type ModeName } from '../../catalogue/catalogue.ts';
import { isDay } from '../../catalogue/daily.ts';
import type { Options } from '../../catalogue/options.ts';
import { MAX_SEED } from '../../engine/random.ts';
import type { Range } from '../../engine/range.ts';
import { GAME_NAMES, type Board, type GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { TOURNAMENT_SEEDS } from '../../engine/tournament-seed.ts';
import { parseBoard } from '../board.ts';
import { excerpt, FormatError } from '../problem.ts';
import { parseWholeNumber } from '../text.ts';
import { parseOptions } from './options.ts';

export function parseGame(text: string): GameName {
  const game = GAME_NAMES.find((name) => name === text);
  if (!game) throw new FormatError({ code: 'unknownGame', text: excerpt(text) });
  return game;
}

export function parseNumber(
  query: URLSearchParams,
  name: string,
  min: number,
  max: number,
): number | null {
  const text = query.get(name)?.trim();
  return text === undefined ? null : parseWholeNumber(name, text, { min, max });
}

/** The seeds that a mode takes. Most take any, though some of those deal alike. */
export const seedRangeOf = (name: ModeName): Range =>
  modeOf(name).hasTournamentSeeds ? TOURNAMENT_SEEDS : { min: 0, max: MAX_SEED };

export function parseSeed(query: URLSearchParams, name: ModeName): number | null {
  const { min, max } = seedRangeOf(name);
  return parseNumber(query, 'seed', min, max);
}

export function parseDay(text: string): number {
  const day = Number(text.replaceAll('-', ''));
  if (!isDay(day)) throw new FormatError({ code: 'badDate', text: excerpt(text) });
  return day;
}

/** The rules that an address gives to a board, in the lab or in a puzzle. */
export function parseBoardOptions(game: GameName, query: URLSearchParams): { options?: Options } {
  const options = parseOptions(modeOf({ game, mode: LAB_MODE }), query);
  return Object.keys(options).length > 0 ? { options } : {};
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
