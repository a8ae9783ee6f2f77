// The end of an invitation or a watch link is PROTOCOL.DATA.CHECKSUM. The data is base64: the watch
// key, in an invitation the seat key, and then the relay's address.
import { bytesToUtf8, concatBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { makeBase64, parseBase64 } from '../base64.ts';
import { FormatError } from '../problem.ts';
import { checksumOf, LINK_KEY_BYTES } from './keys.ts';
import { parseRelayAddress } from './relay-address.ts';
import { PROTOCOL } from './terms.ts';

export interface RoomLink {
  relay: string;
  watchKey: Uint8Array;
  /** Empty in a watch link. */
  seatKey: Uint8Array;
}

type Page = 'join' | 'watch';

const CHECKSUM_BYTES = 2;
/** Whatever follows the checksum is the punctuation of a message that the link stood in. */
const PARTS = /^(\d{1,6})\.([\w-]{1,500})\.([\da-f]{4})/;

export function makeRoomAddress(page: Page, { relay, watchKey, seatKey }: RoomLink): string {
  const keys = page === 'join' ? [watchKey, seatKey] : [watchKey];
  const data = makeBase64(concatBytes(...keys, utf8ToBytes(relay)));
  return `#/${page}/${PROTOCOL}.${data}.${checksumOf(page + data, CHECKSUM_BYTES)}`;
}

export function parseRoomLink(page: Page, text: string): RoomLink {
  const protocol = Number(/^\d+(?=\.)/.exec(text)?.[0] ?? PROTOCOL);
  if (protocol !== PROTOCOL) throw new FormatError({ code: 'otherProtocol' });
  const [, , data = '', checksum] = PARTS.exec(text) ?? [];
  if (checksum !== checksumOf(page + data, CHECKSUM_BYTES)) {
    throw new FormatError({ code: 'brokenRoomLink' });
  }
  const bytes = parseBase64(data);
  const keysEnd = LINK_KEY_BYTES * (page === 'join' ? 2 : 1);
  return {
    watchKey: bytes.slice(0, LINK_KEY_BYTES),
    seatKey: bytes.slice(LINK_KEY_BYTES, keysEnd),
    relay: parseRelayAddress(bytesToUtf8(bytes.subarray(keysEnd))),
  };
}
