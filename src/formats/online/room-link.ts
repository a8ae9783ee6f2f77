// The end of an invitation, a watch link or a pairing link is LAYOUT.DATA.CHECKSUM. The data is a key,
// and then in base64 the server's address, unless the server is the site itself.
import { makeBase64, parseBase64 } from '../base64.ts';
import { FormatError } from '../problem.ts';
import { checksumOf, KEY_LENGTH } from './keys.ts';
import { parseServerAddress } from './server-address.ts';

/** The links of layout 1 led to rooms on an MQTT broker. */
const LAYOUT = 2;

export interface RoomLink {
  key: string;
  server?: string;
}

type Page = 'join' | 'watch' | 'sync';

const CHECKSUM_BYTES = 2;
/** Whatever follows the checksum is the punctuation of a message that the link stood in. */
const PARTS = /^\d{1,6}\.([\w-]{22,500})\.([\da-f]{4})/;

export function makeRoomAddress(page: Page, { key, server = '' }: RoomLink): string {
  const data = key + makeBase64(new TextEncoder().encode(server));
  return `#/${page}/${LAYOUT}.${data}.${checksumOf(page + data, CHECKSUM_BYTES)}`;
}

export function parseRoomLink(page: Page, text: string): RoomLink {
  const layout = Number(/^\d+(?=\.)/.exec(text)?.[0] ?? LAYOUT);
  if (layout !== LAYOUT)
    throw new FormatError({ code: layout < LAYOUT ? 'endedRoom' : 'newerRoom' });
  const [, data = '', checksum] = PARTS.exec(text) ?? [];
  if (checksum !== checksumOf(page + data, CHECKSUM_BYTES)) {
    throw new FormatError({ code: 'brokenRoomLink' });
  }
  const server = new TextDecoder().decode(parseBase64(data.slice(KEY_LENGTH)));
  return { key: data.slice(0, KEY_LENGTH), ...(server && { server: parseServerAddress(server) }) };
}
