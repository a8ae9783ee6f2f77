import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { makeJson } from './json.ts';

/** The same for equal values, on every device. */
export const digestOf = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(makeJson(value)))).slice(0, 16);
