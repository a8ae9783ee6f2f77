import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { digestOf } from '../../src/formats/online/keys.ts';
import { parseJson } from '../../src/formats/stored/json.ts';
import { checked } from '../../src/formats/stored/schema.ts';
import {
  MAX_REQUEST_BYTES,
  SyncRequestSchema,
  type Given,
  type SyncRequest,
} from '../../src/formats/sync/requests.ts';
import { addressOf } from '../http/caller.ts';
import { limitUploads } from '../http/uploads.ts';
import { Refused } from '../players/refused.ts';
import { exchange, type Spend } from '../sync/exchange.ts';
import { cancel, hearGuest, hearHost, offer, takeCode, takeLink } from '../sync/pairings.ts';
import { Quota } from '../sync/quota.ts';
import {
  addVault,
  closeVault,
  eraseVault,
  findVault,
  inUse,
  surveyOf,
  VAULT_BYTES,
} from '../sync/vaults.ts';
import type { ApiParts } from './account.ts';

const NO_ROOM = { bytes: 0, note_bytes: 0 };

export function syncRoutes({ db, policy, now }: ApiParts) {
  const { limits } = policy;
  const quota = new Quota(limits, now);
  const [vaults, offers, guesses] = [limits.players, limits.rooms, limits.wrongCodes].map(
    (points) => new RateLimiterMemory({ points, duration: 3600 }),
  );
  const count = (limiter: RateLimiterMemory, address: string) =>
    limiter.consume(address).catch(() => Promise.reject(new Refused('tooMany')));

  async function vaultFor(token: string, address: string, bytes = 0) {
    const found = await findVault(db, token);
    if (found) return found;
    await count(vaults, address);
    await quota.spend(db, address, NO_ROOM, { bytes: 0, note_bytes: VAULT_BYTES + bytes });
    await addVault(db, token);
    return findVault(db, token);
  }

  async function answer(
    request: SyncRequest,
    address: string,
  ): Promise<Given<SyncRequest['type']>> {
    switch (request.type) {
      case 'open':
        inUse(await vaultFor(request.token, address));
        return {};
      case 'exchange': {
        const spend: Spend = (within, used, growth) => quota.spend(within, address, used, growth);
        return exchange(db, request, spend, now());
      }
      case 'survey':
        return surveyOf(db, inUse(await findVault(db, request.token)), quota.vaultBytes);
      case 'leave': {
        const reader = { vault: digestOf(request.token), device: request.device };
        await db
          .deleteFrom('readers')
          .where((eb) => eb.and(reader))
          .execute();
        return {};
      }
      case 'erase':
        await eraseVault(db, request.token).finally(() => quota.recount());
        return {};
      case 'close': {
        const { token, forwarding } = request;
        await vaultFor(token, address, forwarding.length);
        return { wasOpen: await closeVault(db, token, forwarding).finally(() => quota.recount()) };
      }
      case 'follow': {
        const forwarding = (await findVault(db, request.token))?.forwarding;
        if (!forwarding) throw new Refused('noVault');
        return { forwarding };
      }
      case 'offer':
        await count(offers, address);
        return offer(db, request, now());
      case 'takeLink':
        return takeLink(db, request, now());
      case 'takeCode': {
        // Each try is counted first, so that neither a guess past the limit nor many at once can succeed.
        await count(guesses, address);
        const taken = await takeCode(db, request, now());
        await guesses.reward(address);
        return taken;
      }
      case 'host':
        return hearHost(db, request, now());
      case 'guest':
        return hearGuest(db, request, now());
      case 'cancel':
        await cancel(db, request, now());
        return {};
    }
  }

  const withinLimit = bodyLimit({
    maxSize: MAX_REQUEST_BYTES,
    onError: () => Promise.reject(new Refused('tooLarge')),
  });
  return new Hono<{ Bindings: HttpBindings }>().post(
    '/',
    limitUploads(MAX_REQUEST_BYTES, policy),
    withinLimit,
    async (context) => {
      const request = checked(SyncRequestSchema, parseJson(await context.req.text()));
      return context.json(await answer(request, addressOf(context.env.incoming, policy)));
    },
  );
}
