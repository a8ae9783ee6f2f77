import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readText } from '../../../src/formats/links/read.ts';
import { parseRoute } from '../../../src/formats/links/route.ts';
import {
  checkReachable,
  parseRelayAddress,
  parseSiteRelay,
} from '../../../src/formats/online/relay-address.ts';
import { makeRoomAddress, parseRoomLink } from '../../../src/formats/online/room-link.ts';
import { orRefusal } from '../../../src/formats/problem.ts';

const bytes = (first) => Uint8Array.from({ length: 16 }, (_, i) => first + i * 7);
const LINK = { relay: 'wss://relay.example/mqtt', watchKey: bytes(1), seatKey: bytes(100) };
const INVITATION = makeRoomAddress('join', LINK);

const codeOf = (parse) => orRefusal(parse).problem?.code;

function opened(address) {
  const { page, text } = parseRoute(address);
  return parseRoomLink(page, text);
}

describe('a link to a room', () => {
  it('opens with whatever a message has put after it', () => {
    for (const end of ['', '.', ').', '。', '/', '?utm_source=chat', '%20', '>']) {
      expect(opened(INVITATION + end), end).to.deep.equal(LINK);
    }
  });

  it('is found in a pasted chat, from any site and wherever its line was broken', () => {
    for (const hash of [INVITATION, makeRoomAddress('watch', LINK)]) {
      const ends = ['\nthanks', '\n12:45', ' :D', ' 8pm', 'です'].map((end) => hash + end);
      const broken = [20, -7, -3].map((at) => `${hash.slice(0, at)}\n${hash.slice(at)}`);
      for (const text of [...ends, ...broken]) {
        const pasted = `Play with me: https://other.example/games/${text}`;
        expect(readText(pasted, 'lines'), text).to.deep.equal({ kind: 'route', hash });
      }
    }
  });

  it('is refused when it is cut anywhere, or has any character changed', () => {
    for (let at = '#/join/1.'.length; at < INVITATION.length; at++) {
      const other = INVITATION[at] === 'a' ? 'b' : 'a';
      const changed = INVITATION.slice(0, at) + other + INVITATION.slice(at + 1);
      for (const address of [INVITATION.slice(0, at), changed]) {
        expect(
          codeOf(() => opened(address)),
          address,
        ).to.equal('brokenRoomLink');
      }
    }
  });

  it('has no key to the seat if it is for watching, even when it is renamed', () => {
    const address = makeRoomAddress('watch', LINK);
    expect(opened(address)).to.deep.equal({ ...LINK, seatKey: new Uint8Array() });
    expect(codeOf(() => opened(address.replace('watch', 'join')))).to.equal('brokenRoomLink');
  });

  it('says when it is of another version', () => {
    expect(codeOf(() => opened('#/join/2.anything'))).to.equal('otherProtocol');
  });
});

describe('the address of a relay', () => {
  it('may be typed loosely', () => {
    const typed = [
      ' relay.example/mqtt\n',
      'https://relay.example/mqtt',
      'ｗｓｓ：／／Relay.example/mqtt',
    ];
    for (const text of typed) expect(parseRelayAddress(text), text).to.equal(LINK.relay);
  });

  it('is refused if it is of another kind, holds a password or is too long', () => {
    const refused = [
      '',
      'mqtt://relay.example',
      'wss://a:b@relay.example',
      'two words',
      `wss://a/${'a'.repeat(200)}`,
    ];
    for (const text of refused)
      expect(
        codeOf(() => parseRelayAddress(text)),
        text,
      ).to.equal('badRelay');
  });

  it('must be secure on an https site, unless it is on this device', () => {
    const codes = [
      ['ws://relay.example/', 'https://site.example/'],
      ['ws://localhost:9001/', 'https://site.example/'],
      ['ws://relay.example/', 'http://site.example/'],
    ].map((each) => codeOf(() => checkReachable(...each)));
    expect(codes).to.deep.equal(['insecureRelay', undefined, undefined]);
  });
});

it('takes a site whose relay.json makes no sense to have no relay', () => {
  for (const json of [null, 'x', { hasRelay: true, sites: ['javascript:1'] }]) {
    expect(parseSiteRelay(json)).to.deep.equal({ hasRelay: false, sites: [] });
  }
});
