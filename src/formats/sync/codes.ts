// What a player carries from one device to another: a pairing link, a short code or the recovery code.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { makeBase64, parseBase64 } from '../base64.ts';
import { checksumOf, parseCode } from '../online/keys.ts';
import { makeRoomAddress, parseRoomLink, type RoomLink } from '../online/room-link.ts';
import { checkLimit, FormatError, orRefusal } from '../problem.ts';
import { normalised } from '../text.ts';

export const makePairingAddress = (link: RoomLink): string => makeRoomAddress('sync', link);

/** `text` is what follows `#/sync/`. */
export function parsePairingLink(text: string): RoomLink {
  const link = orRefusal(() => parseRoomLink('sync', text));
  if (link instanceof FormatError) throw new FormatError({ code: 'brokenPairingLink' });
  return link;
}

/** Crockford's base 32, in which no two signs look alike. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** They hold 35 hex digits: the secret's 32, and three of a checksum. */
const RECOVERY_LENGTH = 28;

const withChecksum = (hex: string) => hex + checksumOf(`recovery ${hex}`, 2).slice(0, 3);

/** The recovery code is the vault's secret itself, in seven groups of four signs. */
export function makeRecoveryCode(secret: string): string {
  const number = BigInt(`0x${withChecksum(bytesToHex(parseBase64(secret)))}`);
  const digits = number.toString(32).padStart(RECOVERY_LENGTH, '0');
  return digits.replace(/./g, (digit) => SIGNS[parseInt(digit, 32)]).replace(/.{4}\B/g, '$&-');
}

function secretIn(typed: string): string | undefined {
  const signs = typed
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  if (signs.length !== RECOVERY_LENGTH || signs.includes('U')) return undefined;
  const number = [...signs].reduce((sum, sign) => sum * 32n + BigInt(SIGNS.indexOf(sign)), 0n);
  const digits = number.toString(16).padStart(35, '0');
  const hex = digits.slice(0, 32);
  return withChecksum(hex) === digits ? makeBase64(hexToBytes(hex)) : undefined;
}

export type Entered =
  | { kind: 'link'; link: RoomLink }
  | { kind: 'code'; code: string }
  | { kind: 'recovery'; secret: string };

const MAX_ENTERED_LENGTH = 5000;
/** How a recovery code stands among other words, as in a note or in the file that the app saves. */
const IN_GROUPS = /[\dA-Z]{4}(\p{Pd}[\dA-Z]{4}){6}/u;

/** Any of the three, as it was typed or pasted. Throws a FormatError. */
export function parseEntered(entered: string): Entered {
  checkLimit('text', entered.length, MAX_ENTERED_LENGTH);
  const text = normalised(entered);
  const linked = /(?:#|%23)\/sync\/(\S+)/.exec(text)?.[1];
  if (linked) return { kind: 'link', link: parsePairingLink(linked) };
  const code = parseCode(text);
  if (code) return { kind: 'code', code };
  const typed = text.toUpperCase();
  const secret = secretIn(IN_GROUPS.exec(typed)?.[0] ?? typed);
  if (secret) return { kind: 'recovery', secret };
  const isLong =
    !typed.includes('/') && typed.replace(/[^\dA-Z]/g, '').length > RECOVERY_LENGTH / 2;
  throw new FormatError({ code: isLong ? 'mistypedRecoveryCode' : 'noPairingCode' });
}
