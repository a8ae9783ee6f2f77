// What a closed vault keeps: the next vault's secret, sealed once for each device that is to follow.
// The whole is sealed with the closed vault's keys, so the server can neither make one nor read it.
import * as v from 'valibot';
import { digestOf } from '../formats/online/keys.ts';
import { parseJson } from '../formats/stored/json.ts';
import { checked } from '../formats/stored/schema.ts';
import { agree, makePrivateKey, publicHalfOf } from './sealing.ts';
import type { Vault } from './vault.ts';

const LABEL = 'forwarding';

const ForwardingSchema = v.object({
  /** The public half of a key that was made for this alone. */
  from: v.string(),
  secrets: v.record(v.string(), v.string()),
  /** Digests of the player keys that are being replaced. */
  retired: v.array(v.string()),
});

export function makeForwarding(
  from: Vault,
  secret: string,
  devices: string[],
  retired: string[] = [],
): string {
  const key = makePrivateKey();
  const sealedFor = (device: string) =>
    [device, agree(key, device, LABEL).seal(LABEL, secret)] as const;
  const forwarding: v.InferOutput<typeof ForwardingSchema> = {
    from: publicHalfOf(key),
    secrets: Object.fromEntries(devices.map(sealedFor)),
    retired: retired.map(digestOf),
  };
  return from.keys.seal(LABEL, JSON.stringify(forwarding));
}

/** `secret` is unset for a device that has been left behind. */
export function openForwarding(vault: Vault, sealed: string, deviceKey: string) {
  const { from, secrets, retired } = checked(
    ForwardingSchema,
    parseJson(vault.keys.open(LABEL, sealed)),
  );
  const own = secrets[publicHalfOf(deviceKey)] as string | undefined;
  return {
    secret: own && agree(deviceKey, from, LABEL).open(LABEL, own),
    devices: Object.keys(secrets),
    retires: (playerKey: string) => retired.includes(digestOf(playerKey)),
  };
}
