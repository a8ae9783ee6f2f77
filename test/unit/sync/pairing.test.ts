import { expect } from 'chai';
import { parseEntered } from '../../../src/formats/sync/codes.ts';
import { watch } from '../../../src/runtime/observable.ts';
import { Guest } from '../../../src/sync/pairing.ts';
import { makePrivateKey, publicHalfOf } from '../../../src/sync/sealing.ts';
import {
  cutOff,
  Device,
  onRequest,
  operator,
  paired,
  reasonOf,
  requestsOf,
  SERVER,
  settle,
  useEmptyServer,
} from './harness.ts';

const until = (isSo) => new Promise((resolve) => void watch(isSo, (value) => value && resolve()));

describe('pairing', () => {
  useEmptyServer();
  let phone, offer;
  beforeEach(async () => {
    [phone] = await paired('Phone');
    offer = await phone.do((sync) => sync.offer());
  });
  afterEach(() => offer.cancel().then(() => offer.ended));

  it('by a short code gives the secret only once both have confirmed the same digits', async () => {
    const guest = new Guest(SERVER);
    const taking = guest.takeCode(offer.code);
    await until(() => guest.digits && offer.digits);
    expect(guest.digits)
      .to.match(/^\d{6}$/)
      .and.to.equal(offer.digits);
    expect((await operator('rows', 'pairings'))[0].gift).to.be.null;
    offer.confirm();
    await phone.do(() => offer.ended);
    expect(guest.isDone).not.to.be.true;
    guest.confirm();
    const [laptop, secret] = [new Device('Laptop'), await taking];
    await laptop.do((sync) => sync.join(SERVER, secret, { name: 'Laptop' }));
    expect(laptop.names).to.deep.equal(['Laptop', 'Phone']);
  });

  it('shows other digits if the server puts its own key in, and saying so ends it for both', async () => {
    const guestKey = publicHalfOf(makePrivateKey());
    onRequest((request, send) => send(request.type === 'guest' && { ...request, guestKey }));
    const guest = new Guest(SERVER);
    const taking = reasonOf(guest.takeCode(offer.code));
    await until(() => guest.digits && offer.digits);
    expect(guest.digits).not.to.equal(offer.digits);
    await offer.cancel();
    expect(await taking).to.equal('cancelledCode');
  });

  it('shows no key of the guest’s until the host’s has been promised', async () => {
    const guest = new Guest(SERVER);
    let taking;
    const requests = await requestsOf(
      () => ((taking = reasonOf(guest.takeCode(offer.code))), until(() => guest.digits)),
    );
    expect(requests.find((request) => request.guest)).to.have.keys('type', 'guest', 'code');
    await guest.cancel().then(() => taking);
  });

  it('goes on after a reload with the guest’s first key, whichever the server then gives', async () => {
    const guest = new Guest(SERVER);
    const taking = reasonOf(guest.takeCode(offer.code));
    await until(() => guest.digits && offer.digits);
    await operator(
      'alter',
      'pairings',
      { code: offer.code },
      { guest_key: publicHalfOf(makePrivateKey()) },
    );
    phone.relaunch();
    const resumed = await phone.sync.openOffer();
    await until(() => resumed.digits);
    expect([resumed.key, resumed.digits]).to.deep.equal([offer.key, guest.digits]);
    await resumed.cancel();
    expect([await taking, await phone.sync.openOffer()]).to.deep.equal([
      'cancelledCode',
      undefined,
    ]);
  });

  it('refuses a host’s key that is not the one that was promised', async () => {
    const hostKey = publicHalfOf(makePrivateKey());
    onRequest((request, send) => send(request.hostKey && { ...request, hostKey }));
    const guest = new Guest(SERVER);
    expect([await reasonOf(guest.takeCode(offer.code)), guest.digits]).to.deep.equal([
      'altered',
      undefined,
    ]);
  });

  it('names a mistyped, an expired and a used code, and pairs nothing', async () => {
    const tryBoth = async () => [
      await reasonOf(new Guest(SERVER).takeLink(offer.key)),
      await reasonOf(new Guest(SERVER).takeCode(offer.code)),
    ];
    expect(await reasonOf(new Guest(SERVER).takeCode('AAAAAA'))).to.equal('unknownCode');
    await operator('wait', 600_000);
    expect(await tryBoth()).to.deep.equal(['expiredCode', 'expiredCode']);
    await offer.ended;
    expect(offer.failure).to.equal('expiredCode');

    offer = await phone.do((sync) => sync.offer());
    await new Guest(SERVER).takeLink(offer.key);
    expect(await tryBoth()).to.deep.equal(['usedCode', 'usedCode']);
    await phone.do(() => offer.ended);
    expect(phone.names).to.deep.equal(['Phone']);
  });

  it('tells the server nothing that it could read', async () => {
    const laptop = new Device('Laptop');
    await phone.train(123456789);
    let secret;
    const requests = await requestsOf(async () => {
      secret = await new Guest(SERVER).takeLink(offer.key);
      await phone.do(() => offer.ended);
      await laptop.do((sync) => sync.join(SERVER, secret, { name: 'Laptop' }));
      await settle(phone, laptop);
    });
    const texts = requests.flatMap(({ changes = [] }) =>
      changes.map(({ text }) => atob(text.replaceAll('-', '+').replaceAll('_', '/'))),
    );
    const seen = JSON.stringify([requests, texts, await operator('rows', 'pairings')]);
    expect([texts.length, await laptop.marks()]).to.deep.equal([2, [123456789]]);
    for (const word of [secret, offer.key, 'Laptop', 'training', '123456789'])
      expect(seen).not.to.include(word);
  });

  it('ends in one vault when each device takes the other’s link', async () => {
    const [laptop] = await paired('Laptop');
    const secrets = [phone, laptop].map(({ view }) => parseEntered(view.recoveryCode).secret);
    const undo = onRequest((request, send) => (request.type === 'close' ? cutOff() : send()));
    await phone.do((sync) => sync.join(SERVER, secrets[1], {}));
    undo();
    await laptop.do((sync) => sync.join(SERVER, secrets[0], {}));
    await settle(phone, laptop);
    for (const device of [phone, laptop])
      expect([device.view.status, device.names]).to.deep.equal(['on', ['Laptop', 'Phone']]);
  });

  it('brings them along even if one of them removes another meanwhile', async () => {
    const [laptop, tablet, old] = await paired('Laptop', 'Tablet', 'Old');
    await laptop.enrol('Ann').then(() => settle(laptop, tablet, old));
    const undo = onRequest((request, send) => (request.type === 'close' ? cutOff() : send()));
    await laptop.do((sync) => sync.join(SERVER, parseEntered(phone.view.recoveryCode).secret, {}));
    undo();
    await tablet.remove(old);
    await tablet.train(1);
    await settle(laptop, tablet, phone, old);
    for (const device of [phone, laptop, tablet])
      expect([await device.marks(), await device.player()]).to.deep.equal([[1], 'Ann']);
    expect([old.view.status, await old.marks()]).to.deep.equal(['removed', []]);
  });

  it('brings a device’s other devices and its player along, and asks for the new recovery code to be kept', async () => {
    const [laptop, tablet] = await paired('Laptop', 'Tablet');
    await tablet.enrol('Ann');
    await tablet.train(1);
    await tablet.do((sync) => sync.noteCodeKept());
    await phone.do((sync) => sync.noteCodeKept());
    await phone.add(laptop);
    await settle(tablet, phone);
    for (const device of [phone, laptop, tablet])
      expect([
        device.names,
        await device.marks(),
        await device.player(),
        device.view.isCodeKept,
      ]).to.deep.equal([['Laptop', 'Phone', 'Tablet'], [1], 'Ann', false]);
  });
});
