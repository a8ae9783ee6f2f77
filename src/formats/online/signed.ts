// What a player asks of a server in their own name.
import * as v from 'valibot';
import { GAME_NAMES } from '../../engine/setup.ts';
import { DateSchema } from '../stored/schema.ts';
import { KeySchema } from './keys.ts';
import { message } from './message.ts';
import { MatchIdSchema } from './players.ts';
import { RACE_NAMES, StartLevelSchema } from './terms.ts';

export const REPORT_REASONS = ['cheating', 'name', 'leaving', 'other'] as const;
export const MAX_REPORT_LENGTH = 500;

/** The server says what is wrong with a name, so this only keeps out what is far too long. */
const TypedNameSchema = v.pipe(v.string(), v.maxLength(200));

export const PublicKeySchema = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));

/** These are posted to the API. */
export const AccountRequestSchema = v.variant('type', [
  /** Makes the player, unless the key has one already. */
  message('enrol', { name: TypedNameSchema }),
  message('account', {}),
  message('block', { name: TypedNameSchema, isBlocked: v.boolean() }),
  message('report', {
    name: TypedNameSchema,
    reason: v.picklist(REPORT_REASONS),
    text: v.pipe(v.string(), v.maxLength(MAX_REPORT_LENGTH)),
    match: v.optional(MatchIdSchema),
  }),
  /** Gives the player another key. A `receipt` shows that this was done before the server lost track of it. */
  message('rekey', {
    key: PublicKeySchema,
    receipt: v.optional(v.pipe(v.string(), v.maxLength(100))),
  }),
  message('export', {}),
  message('delete', {}),
]);
export type AccountRequest = v.InferOutput<typeof AccountRequestSchema>;

/** `secret` is the one with which the player will join the room that they are given. */
export const SeekSchema = message('seek', { game: v.picklist(GAME_NAMES), secret: KeySchema });
export type Seek = v.InferOutput<typeof SeekSchema>;

/** Asks for a seed, to play a ranked solo game on. */
export const RankSchema = message('rank', {
  race: v.picklist(RACE_NAMES),
  level: StartLevelSchema,
});
export type Rank = v.InferOutput<typeof RankSchema>;

/** Signed with the request, so that it is good at one server, for a short time, and once. */
export const StampSchema = v.object({
  server: v.pipe(v.string(), v.url()),
  time: DateSchema,
  nonce: KeySchema,
});

/** `text` is the JSON of a request and its stamp. The others are Ed25519's, in base64. */
export const SignedSchema = v.object({
  text: v.string(),
  key: PublicKeySchema,
  signature: v.pipe(v.string(), v.regex(/^[\w-]{86}$/)),
});
export type Signed = v.InferOutput<typeof SignedSchema>;

/** What the signature is of. The prefix keeps it from being taken for a signature of anything else. */
export const bytesToSign = (text: string): Uint8Array =>
  new TextEncoder().encode(`ochimono request ${text}`);

/** Why a signed request is not taken to be a player's. */
export const SIGNING_REFUSALS = [
  'unsigned',
  'otherServer',
  'stale',
  'replayed',
  'noPlayer',
  'banned',
  'tooOften',
] as const;

/** Whose allowance for sync is used up: the player's, their address's for the day, or the server's. */
export const FULL_REFUSALS = ['vaultFull', 'dayFull', 'serverFull'] as const;

const SYNC_REFUSALS = [
  ...FULL_REFUSALS,
  'noVault',
  'closedVault',
  'wentBack',
  'unknownCode',
  'usedCode',
  'expiredCode',
  'cancelledCode',
] as const;

const API_REFUSALS = [
  ...SIGNING_REFUSALS,
  ...SYNC_REFUSALS,
  'replacedKey',
  'badRequest',
  'tooLarge',
  'foreignSite',
  'notFound',
  'tooMany',
  'badName',
  'offensiveName',
  'takenName',
  'self',
  'tooManyBlocks',
] as const;
export type ApiRefusal = (typeof API_REFUSALS)[number];

/** `time` is the server's, so that a device whose clock is wrong can sign again. */
export const ApiRefusalSchema = v.object({
  error: v.picklist(API_REFUSALS),
  message: v.string(),
  time: DateSchema,
});
