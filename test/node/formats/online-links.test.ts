import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readText } from '../../../src/formats/links/read.ts';
import { parseRoute } from '../../../src/formats/links/route.ts';
import { parseCode, watchKeyOf } from '../../../src/formats/online/keys.ts';
import {
  checkReachable,
  parseServerAddress,
  parseSite,
} from '../../../src/formats/online/server-address.ts';
import { makeRoomAddress, parseRoomLink } from '../../../src/formats/online/room-link.ts';
import { orRefusal } from '../../../src/formats/problem.ts';

const RELEASED = new URL('../../fixtures/rooms/protocol-1.json', import.meta.url);
const LINK = { key: 'K7iZ6ln2CWhf-3xeGT_vcg', server: 'https://play.example/' };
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

  it('leaves the server out when that is the site itself', () => {
    const address = makeRoomAddress('join', { key: LINK.key });
    expect([address, opened(address)]).to.eql([
      `#/join/2.${LINK.key}.${address.slice(-4)}`,
      { key: LINK.key },
    ]);
  });

  it('is no invitation if it is for watching, even when it is renamed', () => {
    const address = makeRoomAddress('watch', { key: watchKeyOf(LINK.key) });
    expect(address).not.to.include(LINK.key);
    expect(codeOf(() => opened(address.replace('watch', 'join')))).to.equal('brokenRoomLink');
  });

  it('has ended if it is a released one, and asks for an update if it is a later one', () => {
    const { invitation, watchLink } = JSON.parse(readFileSync(RELEASED, 'utf8'));
    const codes = [invitation, watchLink, '#/join/3.anything'].map((each) =>
      codeOf(() => opened(each)),
    );
    expect(codes).to.eql(['endedRoom', 'endedRoom', 'newerRoom']);
  });
});

it('reads a room’s code as people type it', () => {
  const typed = ['h7k 3mq', ' H7K-3MQ\n', 'Ｈ７Ｋ３ＭＱ', 'H7K3M', 'H7K3MQQ', 'H7K3M!'];
  expect(typed.map(parseCode)).to.eql(['H7K3MQ', 'H7K3MQ', 'H7K3MQ', null, null, null]);
});

describe('the address of a server', () => {
  it('may be typed loosely, or be that of a released relay', () => {
    const typed = [
      ' play.example\n',
      'https://play.example/#/friend',
      'https://play.example/index.html',
      'ｗｓｓ：／／Play.example/socket',
      'wss://play.example/mqtt',
    ];
    for (const text of typed) expect(parseServerAddress(text), text).to.equal(LINK.server);
    expect(parseServerAddress('ws://club:81/games')).to.equal('http://club:81/games/');
  });

  it('is refused if it is of another kind, holds a password or is too long', () => {
    const refused = [
      '',
      'mqtt://play.example',
      'wss://a:b@play.example',
      'two words',
      `wss://a/${'a'.repeat(200)}`,
    ];
    for (const text of refused)
      expect(
        codeOf(() => parseServerAddress(text)),
        text,
      ).to.equal('badServer');
  });

  it('must be secure on an https site, unless it is on this device', () => {
    const codes = [
      ['http://play.example/', 'https://site.example/'],
      ['http://localhost:9001/', 'https://site.example/'],
      ['http://play.example/', 'http://site.example/'],
    ].map((each) => codeOf(() => checkReachable(...each)));
    expect(codes).to.deep.equal(['insecureServer', undefined, undefined]);
  });
});

it('takes a site whose relay.json makes no sense to have no server', () => {
  for (const json of [null, 'x', { hasServer: true, sites: ['javascript:1'] }]) {
    expect(parseSite(json)).to.deep.equal({ hasServer: false, sites: [] });
  }
});
