// The layout of a .ttr, which holds one game, and of a .ttrm, which holds the rounds of a match.
import * as v from 'valibot';
import { sumOf } from '../engine/table.ts';
import { checkLimit, damaged, excerpt, type Problem } from '../formats/problem.ts';
import { checked, whole } from '../formats/stored/schema.ts';
import { fieldsOf, GameSchema, MOST_FRAMES, type RawGame } from './recording.ts';

const MOST_ROUNDS = 200;
/** Of all the players and rounds together, so that no file takes more than a few seconds. */
const MOST_FRAMES_IN_ALL = 12 * MOST_FRAMES;

/** One player's game in a round. */
export interface Part {
  name: string;
  /** Not checked yet, so that one damaged round does not cost the others. */
  game: unknown;
}

export interface ReplayFile {
  /** As the file names it, such as `league` or `40l`. A room has none. */
  mode: string | null;
  /** When it was played, if the file says. */
  date?: number;
  isMatch: boolean;
  /** A player has the same place in every round. */
  rounds: Part[][];
  /** Why none of them can be played. The players' handling can still be read. */
  refusal?: Problem;
}

const NameSchema = v.fallback(v.pipe(v.string(), v.nonEmpty(), v.transform(excerpt)), '?');
const nameOf = (user: unknown) => v.parse(NameSchema, fieldsOf(user).username);

const HeadSchema = v.object({
  gamemode: v.nullish(v.string()),
  gametype: v.nullish(v.string()),
  ts: v.fallback(v.string(), ''),
  users: v.fallback(v.array(v.unknown()), []),
  user: v.optional(v.unknown()),
  replay: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
});

const RoundSchema = v.array(
  v.object({ id: v.string(), username: NameSchema, replay: v.unknown() }),
);

const OldRoundSchema = v.object({
  board: v.array(v.object({ user: v.unknown() })),
  replays: v.array(v.unknown()),
});

export function isReplayFile(json: unknown): boolean {
  const { replay, data, endcontext } = fieldsOf(json);
  const { events, rounds } = fieldsOf(replay);
  return Array.isArray(events ?? rounds) || Boolean(data && endcontext);
}

function roundsOf(raw: unknown[]): Part[][] {
  const order = new Map<string, number>();
  const rounds = raw.map((round) => {
    const parts = checked(RoundSchema, round, 'rounds');
    for (const { id } of parts) if (!order.has(id)) order.set(id, order.size);
    return parts
      .sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0))
      .map(({ username, replay }) => ({ name: username, game: replay }));
  });
  const frames = rounds.flat().map(({ game }) => fieldsOf(game).frames);
  // A round that is too long by itself is refused alone.
  const playable = frames.map((each) => (v.is(whole(0, MOST_FRAMES), each) ? each : 0));
  checkLimit('ticks', sumOf(playable), MOST_FRAMES_IN_ALL);
  return rounds;
}

function oldRoundOf(raw: unknown): Part[] {
  const { board, replays } = checked(OldRoundSchema, raw, 'data');
  return board.map(({ user }, at) => ({ name: nameOf(user), game: replays[at] }));
}

/** Throws a FormatError if the file is damaged or too large as a whole. */
export function parseReplayFile(json: unknown): ReplayFile {
  const { gamemode, gametype, ts, users, user, replay, data } = checked(HeadSchema, json);
  const mode = gamemode ?? gametype ?? null;
  const about = {
    mode: mode && excerpt(mode),
    date: Date.parse(ts) || undefined,
    ...(mode?.startsWith('zenith') && { refusal: { code: 'quickPlay' } as const }),
  };
  const rounds = fieldsOf(replay).rounds ?? data;
  if (!Array.isArray(rounds)) {
    const part = { name: nameOf(users[0] ?? user), game: replay ?? data };
    return { ...about, isMatch: false, rounds: [[part]] };
  }
  if (rounds.length === 0) throw damaged('rounds');
  checkLimit('rounds', rounds.length, MOST_ROUNDS);
  return rounds === data
    ? { ...about, isMatch: true, rounds: rounds.map(oldRoundOf), refusal: { code: 'oldMatch' } }
    : { ...about, isMatch: true, rounds: roundsOf(rounds) };
}

export const gameOf = ({ game }: Part): RawGame => checked(GameSchema, game, 'replay');
