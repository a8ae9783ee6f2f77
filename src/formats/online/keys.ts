// A room's keys. Each player's device has one secret, and all else is derived from the two of them.
// @noble is used, and not `crypto.subtle`, because that is missing on plain http.
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const LINK_KEY_BYTES = 16;
const ROOM_ID_BYTES = 10;

/** Each purpose gives a value that tells nothing of the others. */
const derive = (purpose: string, ...parts: Uint8Array[]) =>
  sha256(concatBytes(utf8ToBytes(`ochimono ${purpose}:`), ...parts));

export const makeSecret = (): Uint8Array => ed25519.utils.randomSecretKey();

export const publicKeyOf = (secret: Uint8Array): Uint8Array => ed25519.getPublicKey(secret);

/** Both links hold this. It is a hash of the host's public key, so nobody can pose as the host. */
export const watchKeyOf = (hostKey: Uint8Array): Uint8Array =>
  derive('watch', hostKey).slice(0, LINK_KEY_BYTES);

/** Only the invitation holds this. */
export const seatKeyOf = (hostSecret: Uint8Array): Uint8Array =>
  derive('seat', hostSecret).slice(0, LINK_KEY_BYTES);

/** Shows that a guest has the invitation, without giving it away to those who watch. */
export const proofOf = (seatKey: Uint8Array, guestKey: Uint8Array): string =>
  bytesToHex(derive('proof', seatKey, guestKey));

/** The relay sees it, in the room's topics. */
export const roomIdOf = (watchKey: Uint8Array): string =>
  bytesToHex(derive('room', watchKey).slice(0, ROOM_ID_BYTES));

/** Hides from the relay what passes between the host and anyone who has a link. */
export const audienceKeyOf = (watchKey: Uint8Array): Uint8Array => derive('audience', watchKey);

/** Whether a key can be agreed with the owner of this one. */
export const isPublicKey = (key: Uint8Array): boolean =>
  ed25519.utils.isValidPublicKey(key, false) && !ed25519.Point.fromBytes(key).isSmallOrder();

/** By the seat that sends. Only the two players can work these out. */
export function playerKeysOf(secret: Uint8Array, rivalKey: Uint8Array): Uint8Array[] {
  const { toMontgomery, toMontgomerySecret } = ed25519.utils;
  const shared = x25519.getSharedSecret(toMontgomerySecret(secret), toMontgomery(rivalKey));
  return [0, 1].map((seat) => derive(`seat ${seat}`, shared));
}

/** A short digest, in hex, that finds accidents and no more. */
export const checksumOf = (text: string, bytes: number): string =>
  bytesToHex(sha256(utf8ToBytes(text)).slice(0, bytes));
