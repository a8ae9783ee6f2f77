import * as v from 'valibot';
import { counts, DateSchema, storedFormat } from './schema.ts';

/** Who this browser is in a room. The server knows all the rest. */
export const MembershipSchema = v.object({
  /** Where it is found again in the app. */
  address: v.pipe(v.string(), v.startsWith('#/')),
  /** The key of the invitation, and the server unless that is the site itself. */
  key: v.string(),
  server: v.optional(v.string()),
  secret: v.string(),
  /** The server has yet to hear of the room. */
  isNew: v.boolean(),
  /** The player is in it, so home offers the way back. */
  isOffered: v.boolean(),
  /** A match is under way, or its result has not been filed. */
  hasMatch: v.boolean(),
  /** What was counted of the player's presses in a match, which the server never hears of. */
  totals: v.optional(v.object(counts('match', 'presses', 'faults'))),
  /** When the player was last there. */
  date: DateSchema,
});
export type Membership = v.InferOutput<typeof MembershipSchema>;

export const { make: makeMembership, parse: parseMembership } = storedFormat(MembershipSchema, []);
