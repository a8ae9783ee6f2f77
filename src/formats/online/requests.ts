// What a client sends to the server. Each message is one JSON object.
import * as v from 'valibot';
import { BOT_LEVELS } from '../../catalogue/variant.ts';
import { AIMS } from '../../engine/match/aim.ts';
import { GAME_NAMES, MAX_SEATS } from '../../engine/setup.ts';
import { parseJson } from '../stored/json.ts';
import { checked, counts, CountSchema, SeatSchema } from '../stored/schema.ts';
import { CodeSchema, KeySchema } from './keys.ts';
import { message } from './message.ts';
import { SignedSchema } from './signed.ts';
import { SliceSchema } from './slices.ts';
import { ChoicesSchema, PHRASES, PROTOCOL, TermsSchema } from './terms.ts';

export const PresenceSchema = v.picklist(['here', 'paused', 'away']);
export type Presence = v.InferOutput<typeof PresenceSchema>;

/** The first message of a connection is one of these. */
const GreetingSchema = v.variant('type', [
  /** Asks for the invitation that a code stands for. */
  message('find', { code: CodeSchema }),
  message('watch', { key: KeySchema }),
  message('join', {
    key: KeySchema,
    /** Set if the room is to be made, should it not be there. */
    opens: v.optional(v.partial(TermsSchema)),
    /** Whoever comes with the same secret is the same member. */
    secret: KeySchema,
    /** It tells a reload or a new connection from a second tab. */
    tab: KeySchema,
    takesOver: v.boolean(),
    isHidden: v.boolean(),
    choices: ChoicesSchema,
  }),
  /** Waits for a stranger, or begins a ranked solo game. What is signed has the same type. */
  message('seek', { signed: v.optional(SignedSchema) }),
  message('rank', { signed: v.optional(SignedSchema) }),
]);
export type Greeting = v.InferOutput<typeof GreetingSchema>;

/** Only the host may ask for these. */
const HostRequestSchema = v.variant('type', [
  message('start', { revision: CountSchema }),
  /** Ends a race, a tournament or a match between bots before its time. */
  message('finish', {}),
  message('addBot', { game: v.picklist(GAME_NAMES), level: v.picklist(BOT_LEVELS) }),
  message('unseat', { member: CountSchema }),
  message('remove', { member: CountSchema }),
  message('handOver', { member: CountSchema }),
  message('lock', { isLocked: v.boolean() }),
  /** Puts the room into the list of open rooms, or takes it out. */
  message('list', { isListed: v.boolean() }),
]);
export type HostRequest = v.InferOutput<typeof HostRequestSchema>;

/** These are about the sender's seat in a match. */
const SeatRequestSchema = v.variant('type', [
  /** `turn` is the seat's, as the sender last heard it. */
  message('moves', { ...counts('match', 'turn'), slice: SliceSchema }),
  message('presence', { match: CountSchema, presence: PresenceSchema }),
  message('aim', { match: CountSchema, aim: v.union([v.picklist(AIMS), SeatSchema]) }),
  message('claim', { match: CountSchema }),
  message('resign', { match: CountSchema }),
]);
export type SeatRequest = v.InferOutput<typeof SeatRequestSchema>;

const RequestSchema = v.variant('type', [
  SeatRequestSchema,
  /** Asks for a match's logs from these lengths on, and then for each move as it is made. */
  message('follow', {
    number: CountSchema,
    from: v.pipe(v.array(CountSchema), v.maxLength(MAX_SEATS)),
  }),
  /** The match is in the sender's records. */
  message('filed', { number: CountSchema }),
  /** Names only the settings that change, so that two changes at once both hold. */
  message('change', { terms: v.partial(TermsSchema) }),
  message('choose', { choices: v.partial(ChoicesSchema) }),
  /** Agrees to a revision. Null takes that back. */
  message('ready', { revision: v.nullable(CountSchema) }),
  message('sit', { isSeated: v.boolean() }),
  message('hide', { isHidden: v.boolean() }),
  message('say', { phrase: v.picklist(PHRASES) }),
  message('leave', {}),
  HostRequestSchema,
]);
export type Request = v.InferOutput<typeof RequestSchema>;

/** All that the player of a ranked solo game sends. The first starts the server's clock. */
const SoloMovesSchema = message('moves', { slice: SliceSchema });
export type SoloMoves = v.InferOutput<typeof SoloMovesSchema>;

export const makeGreeting = (greeting: Greeting): string =>
  JSON.stringify({ protocol: PROTOCOL, ...greeting });

/** Every version's first message names its protocol in this way. */
export const protocolOf = (text: string): number =>
  checked(v.object({ protocol: CountSchema }), parseJson(text)).protocol;

export const parseGreeting = (text: string): Greeting => checked(GreetingSchema, parseJson(text));

export const parseRequest = (text: string): Request => checked(RequestSchema, parseJson(text));

export const parseSoloMoves = (text: string): SoloMoves =>
  checked(SoloMovesSchema, parseJson(text));
