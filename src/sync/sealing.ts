// All of sync's cryptography. It uses @noble, since `crypto.subtle` is missing on plain http.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8, managedNonce } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { makeBase64, parseBase64 } from '../formats/base64.ts';
import { SyncError } from './failure.ts';

const NAME_BYTES = 16;
const cipher = managedNonce(xchacha20poly1305);

/** The keys that follow from one secret. Secrets for different purposes give unrelated keys. */
export class Keys {
  readonly #naming: Uint8Array;
  readonly #sealing: Uint8Array;

  constructor(secret: string, purpose: string) {
    const keys = hkdf(
      sha256,
      utf8ToBytes(secret),
      undefined,
      utf8ToBytes(`ochimono sync 1 ${purpose}`),
      64,
    );
    [this.#naming, this.#sealing] = [keys.subarray(0, 32), keys.subarray(32)];
  }

  /** Stands for `text`, and tells nothing of it or of the secret. */
  nameOf(text: string): string {
    return makeBase64(hmac(sha256, this.#naming, utf8ToBytes(text)).subarray(0, NAME_BYTES));
  }

  /** It opens only under the same `label`, so it cannot be passed off as something else. */
  seal(label: string, text: string): string {
    return makeBase64(cipher(this.#sealing, utf8ToBytes(label)).encrypt(utf8ToBytes(text)));
  }

  open(label: string, sealed: string): string {
    try {
      return bytesToUtf8(cipher(this.#sealing, utf8ToBytes(label)).decrypt(parseBase64(sealed)));
    } catch {
      throw new SyncError('altered');
    }
  }
}

export const makePrivateKey = (): string => makeBase64(x25519.utils.randomSecretKey());

export const publicHalfOf = (privateKey: string): string =>
  makeBase64(x25519.getPublicKey(parseBase64(privateKey)));

/** Two parties each get the same keys, from their own private key and the other's public one. */
export function agree(privateKey: string, publicKey: string, purpose: string): Keys {
  const parties = [publicHalfOf(privateKey), publicKey].sort().join(' ');
  try {
    const shared = x25519.getSharedSecret(parseBase64(privateKey), parseBase64(publicKey));
    return new Keys(makeBase64(shared), `${purpose} ${parties}`);
  } catch {
    // No honest device has a key that the curve refuses.
    throw new SyncError('altered');
  }
}
