import { ed25519 } from '@noble/curves/ed25519.js';
import * as v from 'valibot';
import { makeBase64 } from '../formats/base64.ts';
import { makeKey } from '../formats/online/keys.ts';
import {
  ApiRefusalSchema,
  bytesToSign,
  type AccountRequest,
  type ApiRefusal,
  type Rank,
  type Seek,
  type Signed,
} from '../formats/online/signed.ts';

/** The server refused, or no server answered. */
export class ApiError extends Error {
  constructor(readonly reason: ApiRefusal | 'unreachable') {
    super(reason);
  }
}

/** A small request outlives its page. A browser allows that for 64 KiB in all. */
const KEEPALIVE_BYTES = 30_000;

export const makeSecretKey = (): Uint8Array => ed25519.utils.randomSecretKey();

export const publicKeyOf = (secretKey: Uint8Array): string =>
  makeBase64(ed25519.getPublicKey(secretKey));

/** One server's JSON API. */
export class Api {
  /** The server's time less this device's, once the server has said that they differ. */
  #timeOffset = 0;

  /** `server` ends in a slash. */
  constructor(
    readonly server: string,
    private readonly now: () => number = Date.now,
  ) {}

  /** `path` follows `api/`. Throws an ApiError. */
  get(path: string, signal?: AbortSignal): Promise<string> {
    return this.#ask(path, { signal });
  }

  /** Throws an ApiError. */
  async post(
    secretKey: Uint8Array,
    request: AccountRequest,
    signal?: AbortSignal,
  ): Promise<string> {
    const send = () =>
      this.#ask('me', {
        method: 'POST',
        body: JSON.stringify(this.sign(secretKey, request)),
        signal,
      });
    try {
      return await send();
    } catch (error) {
      if (error instanceof ApiError && error.reason === 'stale') return send();
      throw error;
    }
  }

  /** Posts to any other path. Throws an ApiError. */
  send(path: string, body: string, signal?: AbortSignal): Promise<string> {
    return this.#ask(path, {
      method: 'POST',
      body,
      signal,
      referrer: '',
      keepalive: body.length < KEEPALIVE_BYTES,
    });
  }

  /** For a greeting, `post` something first, since that is how a wrong clock is found out. */
  sign(secretKey: Uint8Array, request: AccountRequest | Seek | Rank): Signed {
    const stamp = { server: this.server, time: this.now() + this.#timeOffset, nonce: makeKey() };
    const text = JSON.stringify({ ...request, ...stamp });
    return {
      text,
      key: publicKeyOf(secretKey),
      signature: makeBase64(ed25519.sign(bytesToSign(text), secretKey)),
    };
  }

  async #ask(path: string, options: RequestInit): Promise<string> {
    let answer: unknown;
    try {
      const response = await fetch(`${this.server}api/${path}`, options);
      if (response.ok) return await response.text();
      answer = await response.json();
    } catch {
      options.signal?.throwIfAborted();
    }
    if (!v.is(ApiRefusalSchema, answer)) throw new ApiError('unreachable');
    this.#timeOffset = answer.time - this.now();
    throw new ApiError(answer.error);
  }
}
