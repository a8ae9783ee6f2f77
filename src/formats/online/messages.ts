// A message gives its sender's whole state, never a single event, and is repeated. So one that is
// lost, doubled or late does no harm. A `stamp` is the sender's clock, and only ever rises.
import * as v from 'valibot';
import { ENTRY_KINDS } from '../../engine/history/log.ts';
import { scan } from '../../engine/history/packed-log.ts';
import type { LogSlice } from '../../engine/history/log-slice.ts';
import { makeBase64, parseBase64 } from '../base64.ts';
import { bySeat, CountSchema, TicksSchema, whole, type Schema } from '../stored/schema.ts';
import { PlayerNameSchema } from '../stored/variant.ts';
import { MatchTermsSchema, StopSchema, TermsSchema } from './terms.ts';

/** Some hours of the fastest play. */
const MAX_LOG_BYTES = 1_000_000;
export const MAX_WATCHERS = 99;

/** Why a player's well stands still: a pause, a hidden page, or nothing heard from the rival. */
const PAUSE_REASONS = ['none', 'paused', 'away', 'unheard'] as const;
export type PauseReason = (typeof PAUSE_REASONS)[number];

const BytesSchema: Schema<Uint8Array> = v.pipe(v.string(), v.transform(parseBase64));

/** Control characters could turn the text around a name backward. Emoji need the joiner. */
const NameSchema = v.pipe(
  PlayerNameSchema,
  v.transform((name) => name.replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trim()),
);

const SliceSchema: Schema<LogSlice> = v.pipe(
  v.strictTuple([whole(0, MAX_LOG_BYTES), TicksSchema, BytesSchema]),
  v.transform(([from, ticks, bytes]) => ({ from, ticks, bytes })),
  v.check(({ bytes }) => scan(bytes).highestCode < ENTRY_KINDS.length),
);

const writeSlice = ({ from, ticks, bytes }: LogSlice) => [from, ticks, makeBase64(bytes)];

const MatchStateSchema = v.nullable(
  v.object({ start: MatchTermsSchema, stop: v.nullable(StopSchema), hasEnded: v.boolean() }),
);

/** A player's side of the room. */
const StatusSchema = v.object({
  kind: v.literal('status'),
  stamp: CountSchema,
  /** The last stamp that was heard, plus the time since. It gives the round trip. */
  echo: CountSchema,
  name: NameSchema,
  terms: TermsSchema,
  /** For the match after `match`, on these very terms. */
  isReady: v.boolean(),
  match: MatchStateSchema,
  isClosed: v.boolean(),
  watchers: whole(0, MAX_WATCHERS),
});
export type Status = v.InferOutput<typeof StatusSchema>;

/** A player's side of the match. */
export interface Moves {
  kind: 'moves';
  stamp: number;
  match: number;
  pause: PauseReason;
  /** The bytes of the receiver's log that the sender has. */
  has: number;
  slice: LogSlice;
  /** Of the sender's well at the end of the slice. Empty where there is none to compare. */
  hash: string;
  /** It brings an attack or a top-out, which should not wait its turn to be shown. */
  isUrgent: boolean;
}

/** Six are sent a second, so they go as a list without names. */
const MovesSchema: Schema<Moves> = v.pipe(
  v.strictTuple([
    CountSchema,
    CountSchema,
    whole(0, PAUSE_REASONS.length - 1),
    CountSchema,
    SliceSchema,
    v.pipe(v.string(), v.maxLength(8)),
    whole(0, 1),
  ]),
  v.transform(([stamp, match, pause, has, slice, hash, urgency]) => ({
    kind: 'moves' as const,
    stamp,
    match,
    pause: PAUSE_REASONS[pause],
    has,
    slice,
    hash,
    isUrgent: urgency === 1,
  })),
);

/** From one player to the other. */
export const PlayerMessageSchema: Schema<Status | Moves> = v.lazy((input) =>
  Array.isArray(input) ? MovesSchema : StatusSchema,
);

export function writePlayerMessage(message: Status | Moves): object {
  if (message.kind === 'status') return message;
  const { stamp, match, pause, has, slice, hash, isUrgent } = message;
  return [
    stamp,
    match,
    PAUSE_REASONS.indexOf(pause),
    has,
    writeSlice(slice),
    hash,
    Number(isUrgent),
  ];
}

/** From anyone who has a link, to the host. */
export const RequestSchema = v.variant('kind', [
  v.object({ kind: v.literal('join'), key: BytesSchema, proof: v.string() }),
  v.object({
    kind: v.literal('watch'),
    /** Chosen at random, so that the host can count those who watch. */
    id: CountSchema,
    /** Set until the first notice has come. */
    isNew: v.boolean(),
    /** Where a part of the match is missing: how much of each log there is. */
    has: v.nullable(bySeat(CountSchema)),
  }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;

export const writeRequest = (request: Request): object =>
  request.kind === 'join' ? { ...request, key: makeBase64(request.key) } : request;

/** The room as anyone may know it. */
const NoticeSchema = v.object({
  kind: v.literal('notice'),
  stamp: CountSchema,
  /** The public key of whoever has the second seat, in base64. */
  guest: v.nullable(v.string()),
  names: bySeat(NameSchema),
  terms: TermsSchema,
  match: MatchStateSchema,
  /** Whether the match is standing still. */
  isHeld: v.boolean(),
  isClosed: v.boolean(),
});
export type Notice = v.InferOutput<typeof NoticeSchema>;

const FeedSchema = v.object({
  kind: v.literal('feed'),
  stamp: CountSchema,
  match: CountSchema,
  slices: bySeat(SliceSchema),
  /** The whole length of each log, so that a spectator can tell if it lacks any. */
  lengths: bySeat(CountSchema),
});
export type Feed = v.InferOutput<typeof FeedSchema>;

/** From the host, to anyone who has a link. */
export const BroadcastSchema = v.variant('kind', [NoticeSchema, FeedSchema]);

export const writeBroadcast = (message: Notice | Feed): object =>
  message.kind === 'feed' ? { ...message, slices: message.slices.map(writeSlice) } : message;

/** A message before its sender has stamped it. */
export type Unstamped<Message> = Message extends unknown ? Omit<Message, 'stamp' | 'echo'> : never;
