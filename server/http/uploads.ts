import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { Refused } from '../players/refused.ts';
import type { Policy } from '../policy.ts';
import { addressOf } from './caller.ts';

const MOST_BYTES = { ofAddress: 32_000_000, inAll: 256_000_000 };

/** A body is held in memory until it is whole, so only so many bytes may be on their way at once. */
export function limitUploads(
  mostOfOne: number,
  policy: Policy,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const byAddress = new Map<string, number>();
  let inAll = 0;
  const count = (address: string, bytes: number) => {
    const own = (byAddress.get(address) ?? 0) + bytes;
    if (own > 0) byAddress.set(address, own);
    else byAddress.delete(address);
    inAll += bytes;
    return own <= MOST_BYTES.ofAddress && inAll <= MOST_BYTES.inAll;
  };
  return async ({ req, env }, next) => {
    const [address, bytes] = [
      addressOf(env.incoming, policy),
      Number(req.header('Content-Length') ?? mostOfOne),
    ];
    if (bytes > mostOfOne) throw new Refused('tooLarge');
    try {
      // Small requests always get through, so that large ones cannot shut others out.
      if (!count(address, bytes) && bytes > policy.limits.messageBytes)
        throw new Refused('tooOften');
      await next();
    } finally {
      count(address, -bytes);
    }
  };
}
