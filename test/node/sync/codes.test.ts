import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { makeBase64 } from '../../../src/formats/base64.ts';
import { orRefusal } from '../../../src/formats/problem.ts';
import {
  makePairingAddress,
  makeRecoveryCode,
  parseEntered,
} from '../../../src/formats/sync/codes.ts';

const SECRET = 'AAECAwQFBgcICQoLDA0ODw';
const CODE = makeRecoveryCode(SECRET);
const problemOf = (text) => orRefusal(() => parseEntered(text)).problem?.code;

describe('what a player enters to pair', () => {
  it('is any recovery code that was shown', () => {
    const secrets = fc.uint8Array({ minLength: 16, maxLength: 16 }).map(makeBase64);
    const property = fc.property(secrets, (secret) => {
      expect(makeRecoveryCode(secret)).to.match(/^([\dA-Z]{4}-){6}[\dA-Z]{4}$/);
      expect(parseEntered(makeRecoveryCode(secret))).to.eql({ kind: 'recovery', secret });
    });
    fc.assert(property, { seed: 1 });
  });

  const WAYS = {
    'in small letters, without dashes': CODE.toLowerCase().replaceAll('-', ''),
    'with spaces and a line break': ` ${CODE.replaceAll('-', ' ').replace(' ', '\r\n')}\n`,
    'with O for 0 and l for 1': CODE.replaceAll('0', 'O').replaceAll('1', 'l'),
    'in full width': CODE.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
    'among other words, with long dashes': `\ufeffOchimono, 2027-01-01\n“${CODE.replaceAll('-', '–')}”. Keep it!`,
  };
  for (const [way, text] of Object.entries(WAYS))
    it(`is a recovery code ${way}`, () => expect(parseEntered(text).secret).to.equal(SECRET));

  it('is named as mistyped if a sign is wrong, missing or out of order', () => {
    const wrong = [...CODE].flatMap((sign, at) =>
      sign === '-' ? [] : [CODE.slice(0, at) + (sign === 'X' ? 'Y' : 'X') + CODE.slice(at + 1)],
    );
    for (const text of [...wrong, CODE.slice(0, -1), `${CODE.slice(5)}-${CODE.slice(0, 4)}`])
      expect(problemOf(text), text).to.equal('mistypedRecoveryCode');
  });

  it('is a short code, however it is spaced', () => {
    expect(parseEntered(' c3d-4fg ')).to.eql({ kind: 'code', code: 'C3D4FG' });
  });

  it('is a link, also within a message, and is named as broken if it is cut', () => {
    const link = { key: SECRET, server: 'https://example.org/play/' };
    const address = `https://example.org/${makePairingAddress(link)}`;
    expect(parseEntered(`Here: <${address}>.`)).to.eql({ kind: 'link', link });
    expect(problemOf(address.slice(0, -6))).to.equal('brokenPairingLink');
  });

  it('is refused if it is none of these, or far too long', () => {
    expect(
      ['', 'hello', 'https://example.org/some/other/page', 'x'.repeat(5001)].map(problemOf),
    ).to.eql(['noPairingCode', 'noPairingCode', 'noPairingCode', 'tooLarge']);
  });
});
