// A packet is a message in JSON, encrypted. Those that the host sends to everyone are signed too.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import {
  bytesToUtf8,
  concatBytes,
  equalBytes,
  managedNonce,
  utf8ToBytes,
} from '@noble/ciphers/utils.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { FormatError } from '../problem.ts';
import { checked, type Schema } from '../stored/schema.ts';
import { audienceKeyOf, watchKeyOf } from './keys.ts';

/** The built-in relay has the same limit. */
export const MAX_PACKET_BYTES = 16_000;
const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;

const cipher = managedNonce(chacha20poly1305);

const jsonOf = (message: object) => utf8ToBytes(JSON.stringify(message));

/** `unsupported` is a genuine message that names a game, a rule set or an option of a later release. */
export type Read<T> = T | 'unsupported' | null;

function decrypted(key: Uint8Array, packet: Uint8Array): Uint8Array | null {
  try {
    return packet.length > MAX_PACKET_BYTES ? null : cipher(key).decrypt(packet);
  } catch {
    return null;
  }
}

function parsed<T>(schema: Schema<T>, json: Uint8Array): Read<T> {
  try {
    return checked(schema, JSON.parse(bytesToUtf8(json)));
  } catch (error) {
    return error instanceof FormatError && error.isUnsupported ? 'unsupported' : null;
  }
}

export const makePacket = (key: Uint8Array, message: object): Uint8Array =>
  cipher(key).encrypt(jsonOf(message));

/** Null for a packet that is oversized, forged or nonsense. */
export function parsePacket<T>(key: Uint8Array, schema: Schema<T>, packet: Uint8Array): Read<T> {
  const json = decrypted(key, packet);
  return json && parsed(schema, json);
}

export function makeSignedPacket(secret: Uint8Array, hostKey: Uint8Array, message: object) {
  const json = jsonOf(message);
  const signed = concatBytes(hostKey, ed25519.sign(json, secret), json);
  return cipher(audienceKeyOf(watchKeyOf(hostKey))).encrypt(signed);
}

/** Checking a signature takes milliseconds, so `mayVerify` can refuse one in a flood. */
export function parseSignedPacket<T>(
  watchKey: Uint8Array,
  schema: Schema<T>,
  packet: Uint8Array,
  mayVerify: () => boolean,
): { hostKey: Uint8Array; message: Read<T> } | null {
  const signed = decrypted(audienceKeyOf(watchKey), packet);
  if (!signed || signed.length < KEY_BYTES + SIGNATURE_BYTES) return null;
  const hostKey = signed.slice(0, KEY_BYTES);
  const signature = signed.subarray(KEY_BYTES, KEY_BYTES + SIGNATURE_BYTES);
  const json = signed.subarray(KEY_BYTES + SIGNATURE_BYTES);
  const isGenuine =
    equalBytes(watchKeyOf(hostKey), watchKey) &&
    mayVerify() &&
    ed25519.verify(signature, json, hostKey);
  return isGenuine ? { hostKey, message: parsed(schema, json) } : null;
}
