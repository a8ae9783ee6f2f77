import { it } from 'node:test';
import { expect } from 'chai';
import { forgetOldPairings } from '../../../server/sync/pairings.ts';
import { openDatabase } from '../../../server/store/location.ts';
import { makeKey } from '../../../src/formats/online/keys.ts';
import { atEnd, describeOnBoth } from '../../support/databases.ts';
import { startLiveServer } from '../../support/live-server.ts';
import { post } from './caller.ts';

const [GUEST_KEY, HOST_KEY] = ['g', 'h'].map((sign) => sign.repeat(43));

async function offered(t, limits = {}) {
  const server = await startLiveServer(t, { limits });
  const db = await openDatabase(server.location);
  atEnd(() => db.destroy());
  const ask = (type, more) => post(server.url, { type, ...more });
  const [host, link] = [makeKey(), makeKey()];
  const { code } = await ask('offer', { host, link, gift: 'forLink', commitment: host });
  return {
    db,
    ask,
    host,
    byLink: (guest = makeKey()) => ask('takeLink', { guest, link }),
    byCode: (guest = makeKey(), typed = code) => ask('takeCode', { guest, code: typed }),
    pass: (ms) =>
      db
        .updateTable('pairings')
        .set((eb) => ({ expires_at: eb('expires_at', '-', ms) }))
        .execute(),
  };
}

describeOnBoth('an offer to pair', () => {
  it('is good for one guest, however many come at once, and that one may ask again', async (t) => {
    const { byLink, byCode, ask, host } = await offered(t);
    const guests = Array.from({ length: 5 }, makeKey);
    const answers = (await Promise.all(guests.map((guest) => byLink(guest)))).map(
      ({ gift, error }) => gift ?? error,
    );
    expect(answers).to.have.members(['forLink', ...Array(4).fill('usedCode')]);
    expect((await byLink(guests[answers.indexOf('forLink')])).gift).to.equal('forLink');
    expect([(await byCode()).error, (await ask('host', { host })).isLinkUsed]).to.eql([
      'usedCode',
      true,
    ]);
  });

  it('gives whoever has only the code nothing until the host does, and ends the link', async (t) => {
    const { byLink, byCode, ask, host } = await offered(t);
    const guest = makeKey();
    await byCode(guest);
    expect([await ask('guest', { guest, guestKey: GUEST_KEY }), (await byLink()).error]).to.eql([
      { status: 200 },
      'usedCode',
    ]);
    expect((await ask('host', { host })).guestKey).to.equal(GUEST_KEY);
    await ask('host', { host, hostKey: HOST_KEY, gift: 'agreed' });
    expect(await ask('guest', { guest, guestKey: GUEST_KEY })).to.eql({
      status: 200,
      hostKey: HOST_KEY,
      gift: 'agreed',
    });
  });

  it('lasts ten minutes, and then says that it has expired and keeps no gift', async (t) => {
    const { byLink, byCode, pass, db, ask, host } = await offered(t);
    await pass(540_000);
    expect((await ask('host', { host })).isLinkUsed).to.be.false;
    await pass(60_000);
    await forgetOldPairings(db, Date.now() + 1);
    expect([(await byLink()).error, (await byCode()).error]).to.eql(['expiredCode', 'expiredCode']);
    expect(await db.selectFrom('pairings').select(['gift', 'guest']).execute()).to.eql([
      { gift: null, guest: null },
    ]);
    await forgetOldPairings(db, Date.now() + 2 * 86_400_000);
    expect([(await byLink()).error, (await byCode()).error]).to.eql(['expiredCode', 'unknownCode']);
  });

  it('leaves time for the digits when the code is typed at the last moment', async (t) => {
    const { byCode, pass, ask } = await offered(t);
    const guest = makeKey();
    await pass(570_000);
    await byCode(guest);
    await pass(120_000);
    expect((await ask('guest', { guest, guestKey: GUEST_KEY })).status).to.equal(200);
  });

  it('can be cancelled', async (t) => {
    const { byLink, ask, host } = await offered(t);
    await ask('cancel', { party: host });
    expect([(await byLink()).error, (await byLink()).error]).to.eql([
      'cancelledCode',
      'cancelledCode',
    ]);
  });

  it('names a mistyped code, and allows only so many', async (t) => {
    const { byCode } = await offered(t, { wrongCodes: 2 });
    const errors = [];
    for (const typed of ['AAAAAA', 'BBBBBB', undefined])
      errors.push((await byCode(makeKey(), typed)).error);
    expect(errors).to.eql(['unknownCode', 'unknownCode', 'tooMany']);
  });
});
