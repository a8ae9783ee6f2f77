// What a device posts to `api/sync`, and what it is answered. docs/sync.md explains the steps.
import * as v from 'valibot';
import { CodeSchema, KeySchema } from '../online/keys.ts';
import { message } from '../online/message.ts';
import { PublicKeySchema } from '../online/signed.ts';
import { CountSchema, DateSchema } from '../stored/schema.ts';

export const MAX_REQUEST_BYTES = 16_000_000;
/** A request or an answer has at most so many changes, and takes no more once it has so many bytes. */
export const BATCH = { changes: 500, bytes: 500_000 };
export const MAX_SEALED_LENGTH = MAX_REQUEST_BYTES - 2 * BATCH.bytes;

export const PAIRING_MS = 600_000;

const base64 = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^[\w-]+$/));

/** The vault's secret, sealed for a new device. */
const GiftSchema = base64(200);
const ForwardingSchema = base64(30_000);

/** A change takes the place of the one with the same `name`. */
const SealedSchema = v.object({ name: KeySchema, text: base64(MAX_SEALED_LENGTH) });
export type Sealed = v.InferOutput<typeof SealedSchema>;

/** The server keeps a removal only until every device has it, and has room for notes even when it is full. */
const KINDS = ['value', 'removal', 'note'] as const;
const SentSchema = v.object({ ...SealedSchema.entries, kind: v.picklist(KINDS) });
export type Sent = v.InferOutput<typeof SentSchema>;

/** Whoever has a vault's token may read and write what is sealed in it. */
const vault = { token: KeySchema };

export const SyncRequestSchema = v.variant('type', [
  message('open', vault),
  /** `start` is new each time that the device begins from nothing, and `since` is the last `cursor`. */
  message('exchange', {
    ...vault,
    device: KeySchema,
    start: KeySchema,
    since: CountSchema,
    changes: v.optional(
      v.pipe(
        v.array(SentSchema),
        v.maxLength(BATCH.changes),
        v.check((changes) => new Set(changes.map(({ name }) => name)).size === changes.length),
      ),
    ),
  }),
  message('survey', vault),
  message('leave', { ...vault, device: KeySchema }),
  message('erase', vault),
  /** Empties the vault for good, and leaves word of where its devices are to go. */
  message('close', { ...vault, forwarding: ForwardingSchema }),
  message('follow', vault),

  /** `host` and `guest` are random, and known only to the device that made them. */
  message('offer', { host: KeySchema, link: KeySchema, gift: GiftSchema, commitment: KeySchema }),
  message('takeLink', { guest: KeySchema, link: KeySchema }),
  message('takeCode', { guest: KeySchema, code: CodeSchema }),
  message('host', {
    host: KeySchema,
    hostKey: v.optional(PublicKeySchema),
    gift: v.optional(GiftSchema),
  }),
  message('guest', { guest: KeySchema, guestKey: PublicKeySchema }),
  message('cancel', { party: KeySchema }),
]);
export type SyncRequest = v.InferOutput<typeof SyncRequestSchema>;
export type Asked<Type> = Extract<SyncRequest, { type: Type }>;

const NOTHING = v.object({});

export const ANSWERS = {
  open: NOTHING,
  /**
   * Changes are taken only from a device that has seen all the others. Any other is sent what it lacks,
   * and told how many are `left`. `round` is new each time that any device begins from nothing.
   */
  exchange: v.object({
    cursor: CountSchema,
    round: KeySchema,
    isTaken: v.optional(v.boolean(), false),
    // Whether a text is sound is for its seal to say.
    changes: v.optional(v.array(v.object({ name: v.string(), text: v.string() })), []),
    left: v.optional(CountSchema, 0),
  }),
  survey: v.object({
    bytes: CountSchema,
    limit: CountSchema,
    seenAt: v.record(KeySchema, DateSchema),
  }),
  leave: NOTHING,
  erase: NOTHING,
  /** The `forwarding` is the first that the vault was given. */
  close: v.object({ wasOpen: v.boolean(), forwarding: v.string() }),
  follow: v.object({ forwarding: v.string() }),
  offer: v.object({ code: CodeSchema }),
  takeLink: v.object({ gift: v.string() }),
  takeCode: v.object({ commitment: v.string() }),
  host: v.object({ isLinkUsed: v.boolean(), guestKey: v.optional(PublicKeySchema) }),
  guest: v.object({ hostKey: v.optional(PublicKeySchema), gift: v.optional(v.string()) }),
  cancel: NOTHING,
} satisfies Record<SyncRequest['type'], unknown>;

/** As the server gives it, and as a device has it with its defaults filled in. */
export type Given<Type extends keyof typeof ANSWERS> = v.InferInput<(typeof ANSWERS)[Type]>;
export type Answer<Type extends keyof typeof ANSWERS> = v.InferOutput<(typeof ANSWERS)[Type]>;
