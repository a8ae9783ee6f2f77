// What the server sends to a client. Each message is one JSON object.
import * as v from 'valibot';
import { EXITS } from '../../catalogue/variant.ts';
import { damaged } from '../problem.ts';
import { parseJson } from '../stored/json.ts';
import {
  bySeat,
  checked,
  counts,
  CountSchema,
  DateSchema,
  SeatSchema,
  SeedSchema,
  TicksSchema,
} from '../stored/schema.ts';
import { SetupSchema } from '../stored/setup.ts';
import { hasSeats, VariantSchema } from '../stored/variant.ts';
import { CodeSchema, KeySchema } from './keys.ts';
import { message } from './message.ts';
import { MatchIdSchema, ShownRatingSchema } from './players.ts';
import { PresenceSchema } from './requests.ts';
import { SIGNING_REFUSALS } from './signed.ts';
import { SliceSchema } from './slices.ts';
import { ChoicesSchema, PHRASES, TermsSchema } from './terms.ts';

/** Why the server closes a connection. `behind` and `ahead` are about the client's protocol. */
const REFUSALS = [
  'behind',
  'ahead',
  'noRoom',
  'wrongCode',
  'locked',
  'removed',
  'left',
  'full',
  'elsewhere',
  'busy',
  'tooMany',
  'badMessage',
  // A rated match did not begin, because the opponent or else this player never came.
  'calledOff',
  'missed',
  ...SIGNING_REFUSALS,
] as const;
export type Refusal = (typeof REFUSALS)[number];

const MemberSchema = v.object({
  id: CountSchema,
  ...ChoicesSchema.entries,
  /** A bot's, or else `PERSON`. */
  level: CountSchema,
  ...v.entriesFromList(['isSeated', 'isHere', 'isReady'], v.boolean()),
  /** In a rated room. */
  rating: v.optional(ShownRatingSchema),
  /** The match under way in which they have a seat. */
  match: v.nullable(CountSchema),
  /** Over the whole evening. */
  ...counts('points', 'wins', 'played'),
  /** In the tournament, once they have been paired. `streak` counts wins running, and `place` is given at its end. */
  tournament: v.nullable(
    v.object({ ...counts('points', 'streak'), place: v.optional(CountSchema) }),
  ),
});
export type Member = v.InferOutput<typeof MemberSchema>;

const RoomSchema = v.object({
  terms: TermsSchema,
  ...counts('revision', 'host', 'watchers'),
  isLocked: v.boolean(),
  isListed: v.optional(v.boolean()),
  /** The queue made it for two strangers. It has no host, and its terms cannot be changed. */
  isRated: v.optional(v.literal(true)),
  /** The match to watch: the latest, or the best of a tournament's. */
  shown: v.nullable(v.object({ number: CountSchema, isOver: v.boolean() })),
  /** The one under way, or the last, until something else is played. */
  tournament: v.nullable(
    v.object({
      endsAt: DateSchema,
      isOver: v.boolean(),
      /** Once it is over. They are named here, since they may leave the room. */
      winners: v.array(v.pick(MemberSchema, ['id', 'name', 'level'])),
    }),
  ),
});
export type RoomView = v.InferOutput<typeof RoomSchema>;

/** All of a match that is settled when it begins. */
const HeadSchema = v.object({
  ...counts('number', 'revision'),
  variant: VariantSchema,
  setup: SetupSchema,
  /** By seat: who has it, and how many matches they had won in this room. */
  members: bySeat(CountSchema),
  series: bySeat(CountSchema),
  /** Nobody may pause or claim the win. Instead each player may be away for only so long in all. */
  isStrict: v.boolean(),
  /** What a rated match is called in the API, once it has a result. */
  id: v.optional(MatchIdSchema),
});
export type MatchHead = v.InferOutput<typeof HeadSchema>;

const ResultSchema = v.object({
  /** By seat. Null for a match that counts for nothing. */
  places: v.nullable(bySeat(CountSchema)),
  ticks: TicksSchema,
  date: DateSchema,
});
export type Result = v.InferOutput<typeof ResultSchema>;

const SeatStateSchema = v.object({
  /** While it is even the player writes the seat's log, and while it is odd the referee does. */
  turn: CountSchema,
  presence: PresenceSchema,
  exit: v.optional(v.picklist(EXITS)),
  /** The seat has no further part in the match. */
  isGone: v.boolean(),
});
export type SeatState = v.InferOutput<typeof SeatStateSchema>;

export const isPlayersTurn = ({ turn }: SeatState): boolean => turn % 2 === 0;

const MatchStateSchema = v.object({
  seats: bySeat(SeatStateSchema),
  /** While both wells of a duel stand: for how many seconds so far, and how many may pass in all. */
  hold: v.nullable(v.object(counts('seconds', 'limit'))),
  result: v.nullable(ResultSchema),
});
export type MatchState = v.InferOutput<typeof MatchStateSchema>;

/** By seat: its target, the number of attacks that it has received in the round, and who sent the next ones. */
const OrdersSchema = v.object({
  round: CountSchema,
  seats: v.array(v.tupleWithRest([SeatSchema, CountSchema], SeatSchema)),
});
export type Orders = v.InferOutput<typeof OrdersSchema>;

const UPDATE_ENTRIES = {
  number: CountSchema,
  slices: v.array(SliceSchema),
  /** The referee's tick, the time until it goes on from there, and how often it has been set anew. */
  ...counts('clock', 'countdownMs', 'resumes'),
  /** Each is left out while it stays the same. */
  state: v.optional(MatchStateSchema),
  orders: v.optional(OrdersSchema),
};

const NoticeSchema = v.variant('type', [
  message('said', { by: CountSchema, phrase: v.picklist(PHRASES) }),
  message('changed', {
    by: CountSchema,
    to: v.partial(v.object({ ...TermsSchema.entries, ...ChoicesSchema.entries })),
  }),
  message('noBot', { level: CountSchema }),
  message('noSeat', {}),
]);
export type Notice = v.InferOutput<typeof NoticeSchema>;

const NewsSchema = v.variant('type', [
  message('update', UPDATE_ENTRIES),
  /** The answer to `follow`. Unless it `isWhole`, there is more to ask for. */
  message('match', { ...UPDATE_ENTRIES, head: HeadSchema, isWhole: v.boolean() }),
  message('noMatch', { number: CountSchema }),
  /** Lists only the members that have changed. `time` is the server's. */
  message('room', {
    room: RoomSchema,
    members: v.array(MemberSchema),
    gone: v.array(CountSchema),
    time: DateSchema,
  }),
  /** For a member. `owed` are the finished matches that they have not yet filed. A rated room has no code. */
  message('you', { id: CountSchema, code: v.optional(CodeSchema), owed: v.array(CountSchema) }),
  /** The key of the invitation that a code stands for, or of the room that the queue has made. */
  message('found', { key: KeySchema }),
  /** In the queue. `seeking` counts those who want the same game, and `heldMs` is the wait for having left matches. */
  message('waiting', { ...counts('online', 'seeking', 'heldMs'), rating: ShownRatingSchema }),
  /** These are about a ranked solo game. The connection is closed after either of the last two. */
  message('dealt', { seed: SeedSchema }),
  message('ranked', { id: MatchIdSchema }),
  message('unranked', { reason: v.picklist(['late', 'refused', 'noResult']) }),
  message('refused', { reason: v.picklist(REFUSALS) }),
  /** Shows that the connection is alive. */
  message('beat', {}),
  NoticeSchema,
]);
export type News = v.InferOutput<typeof NewsSchema>;
export type Update = Extract<News, { type: 'update' }>;

export function parseNews(text: string): News {
  const news = checked(NewsSchema, parseJson(text));
  if (news.type === 'match' && !hasSeats(news.head.variant, news.head.setup.seats))
    throw damaged('head');
  return news;
}
