import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import {
  MatchTermsSchema,
  PROTOCOL,
  StopSchema,
  TermsSchema,
  type MatchTerms,
  type Stop,
  type Terms,
} from '../online/terms.ts';
import { FormatError } from '../problem.ts';
import { parseLogs } from './logs.ts';
import { ROOM_SUMMARY_ENTRIES, type RoomSummary } from './room-summary.ts';
import { bySeat, CountSchema, counts, storedFormat, whole } from './schema.ts';
import { GameSchema } from './snapshot.ts';
import { PlayerNameSchema } from './variant.ts';

/** A match by link, as far as one device has played it. */
export interface SavedMatch {
  start: MatchTerms;
  stop: Stop | null;
  game: Game;
  logs: Log[];
  presses: number;
  faults: number;
}

/** All that a player's device knows of a room. */
export interface SavedRoom {
  /** The address to connect to. */
  relay: string;
  /** The site and the relay that links name, which other devices may know by another address. */
  shared: { site: string; relay: string };
  seat: number;
  secret: Uint8Array;
  watchKey: Uint8Array;
  seatKey: Uint8Array;
  /** The other player's public key, once there is one. */
  rivalKey: Uint8Array | null;
  rivalName: string;
  /** The latest stamp of each kind, so that an old packet is still known as old after a reload. */
  heard: { status: number; moves: number };
  terms: Terms;
  isReady: boolean;
  /** The one under way, or the last. */
  match: SavedMatch | null;
  phase: RoomSummary['phase'];
}

const BytesSchema: v.GenericSchema<Uint8Array> = v.instance(Uint8Array);
const keyOf = (length: number) => v.pipe(BytesSchema, v.length(length));

const ROOM = storedFormat(
  v.object({
    ...ROOM_SUMMARY_ENTRIES,
    protocol: CountSchema,
    relay: v.pipe(v.string(), v.url()),
    shared: v.object(v.entriesFromList(['site', 'relay'], v.pipe(v.string(), v.url()))),
    seat: whole(0, 1),
    secret: keyOf(32),
    watchKey: keyOf(16),
    seatKey: keyOf(16),
    rivalKey: v.nullable(keyOf(32)),
    rivalName: PlayerNameSchema,
    heard: v.object(counts('status', 'moves')),
    terms: TermsSchema,
    isReady: v.boolean(),
    match: v.nullable(
      v.object({
        start: MatchTermsSchema,
        stop: v.nullable(StopSchema),
        game: GameSchema,
        logs: bySeat(BytesSchema),
        ...counts('presses', 'faults'),
      }),
    ),
  }),
  [],
);

/** It shares nothing with `room`, so play can go on while it is written. */
export function makeRoom({ match, ...room }: SavedRoom, date: number) {
  const stored = match && { ...match, logs: match.logs.map((log) => log.bytes()) };
  return structuredClone(ROOM.make({ ...room, protocol: PROTOCOL, date, match: stored }));
}

export function parseRoom(stored: unknown): SavedRoom {
  const { match, protocol, ...room } = ROOM.parse(stored);
  if (protocol !== PROTOCOL) throw new FormatError({ code: 'otherProtocol' });
  const ticks = match?.game.players.map(({ tick }) => tick) ?? [];
  return { ...room, match: match && { ...match, logs: parseLogs(match.logs, ticks) } };
}
