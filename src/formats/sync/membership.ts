import * as v from 'valibot';
import { storedFormat } from '../stored/schema.ts';

/** This device's place in sync. */
const MembershipSchema = v.object({
  server: v.string(),
  /** The vault's, which all of the player's devices share. */
  secret: v.string(),
  /** This device's own X25519 key, in base64. A new secret is sealed to its public half. */
  deviceKey: v.string(),
  name: v.string(),
  /** `removed` lasts until the player has been told. */
  status: v.picklist(['on', 'off', 'removed']),
  syncedAt: v.optional(v.number()),
  /** Devices that are being removed, and the secret of the vault that the others are to move to. */
  removal: v.optional(v.object({ devices: v.array(v.string()), secret: v.string() })),
  /** The secret of a vault that this device has been paired into, while it still has its own to bring along. */
  joining: v.optional(v.string()),
});
export type Membership = v.InferOutput<typeof MembershipSchema>;

export const { make: makeMembership, parse: parseMembership } = storedFormat(MembershipSchema, []);
