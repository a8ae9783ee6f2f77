import { verify } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import {
  bytesToSign,
  SignedSchema,
  StampSchema,
  type Signed,
} from '../../src/formats/online/signed.ts';
import { parseJson } from '../../src/formats/stored/json.ts';
import { checked, type Schema } from '../../src/formats/stored/schema.ts';
import type { Limits } from '../limits.ts';
import type { Caller } from '../peer.ts';
import type { Database, Tables } from '../store/tables.ts';
import { Refused } from './refused.ts';

/** How far a request's time may be from the server's. */
const FRESH_MS = 120_000;

export type PlayerRow = Tables['players'];

function isGenuine({ text, key, signature }: Signed): boolean {
  const publicKey = { format: 'jwk' as const, key: { kty: 'OKP', crv: 'Ed25519', x: key } };
  return verify(null, bytesToSign(text), publicKey, Buffer.from(signature, 'base64url'));
}

function names(server: string, host: string): boolean {
  const named = new URL(server);
  return URL.parse(`${named.protocol}//${host}`)?.host === named.host;
}

/** Throws unless the limiter has that many points left for `key`. */
export const spend = (limiter: RateLimiterMemory, key: string, points = 1): Promise<unknown> =>
  limiter.consume(key, points).catch(() => Promise.reject(new Refused('tooOften')));

/** Tells whose a signed request is, or throws why it is nobody's. */
export class Signatures {
  readonly byAddress: RateLimiterMemory;
  readonly byKey: RateLimiterMemory;

  constructor(
    private readonly db: Database,
    limits: Pick<Limits, 'addressRequests' | 'playerRequests'>,
    private readonly now: () => number,
  ) {
    this.byAddress = new RateLimiterMemory({ points: limits.addressRequests, duration: 60 });
    this.byKey = new RateLimiterMemory({ points: limits.playerRequests, duration: 60 });
  }

  /** The key need not have a player yet. */
  async check<T>(signed: unknown, schema: Schema<T>, { host }: Caller) {
    if (!v.is(SignedSchema, signed) || !isGenuine(signed)) throw new Refused('unsigned');
    const { db } = this;
    const [{ key }, json] = [signed, parseJson(signed.text)];
    const [{ server, time, nonce }, request] = [checked(StampSchema, json), checked(schema, json)];
    if (!names(server, host)) throw new Refused('otherServer');
    if (Math.abs(time - this.now()) > FRESH_MS) throw new Refused('stale');
    const isNew = await db
      .insertInto('nonces')
      .values({ nonce, expires_at: time + FRESH_MS })
      .onConflict((conflict) => conflict.doNothing())
      .returning('nonce')
      .executeTakeFirst();
    if (!isNew) throw new Refused('replayed');
    // Only now, or whoever has overheard a request could use up its player's allowance.
    await spend(this.byKey, key);
    const player = await db
      .selectFrom('players')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirst();
    return { request, key, player };
  }

  /** For a greeting, which only a player who may play can make. */
  async checkPlayer<T>(signed: unknown, schema: Schema<T>, caller: Caller) {
    await spend(this.byAddress, caller.address);
    const { request, player } = await this.check(signed, schema, caller);
    return { request, player: unbanned(player) };
  }
}

export function unbanned(player: PlayerRow | undefined): PlayerRow {
  if (!player) throw new Refused('noPlayer');
  if (player.banned_at !== null) throw new Refused('banned');
  return player;
}

/** They are kept a while longer, for a process whose clock is behind. */
export const forgetOldNonces = (db: Database, now: number) =>
  db
    .deleteFrom('nonces')
    .where('expires_at', '<', now - FRESH_MS)
    .execute();
