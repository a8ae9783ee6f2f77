import { expect } from 'chai';
import { hasValue } from '../../../src/formats/stored/change.ts';
import { deleteGame, listRecords } from '../../../src/storage/records/records.ts';
import { setDamagedAside } from '../../../src/storage/repair.ts';
import { KINDS } from '../../../src/storage/backup/kinds.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { write } from '../../../src/storage/store/writing.ts';
import { drillResults } from '../../../src/storage/training.ts';
import { Sync } from '../../../src/sync/sync.ts';
import { newSave, turned } from '../../support/sample-saves.ts';
import { playing, raw, replace, resumed, savesIn, settingsNow } from '../storage/harness.ts';
import {
  atEveryPoint,
  Device,
  expectEqual,
  onRequest,
  operator,
  paired,
  requestsOf,
  settle,
  useEmptyServer,
} from './harness.ts';

const YEAR_MS = 365 * 86_400_000;

const filler = (name, length) => ({
  key: `aside:${name}`,
  time: newTime(),
  value: { text: 'x'.repeat(length) },
});
const valuesOf = async () =>
  (await operator('rows', 'sealed_changes')).filter(({ kind }) => kind === 'value');

describe('nothing is lost in sync', () => {
  useEmptyServer();

  it('when a device returns after a year', async () => {
    const [phone, drawer] = await paired('Phone', 'Drawer');
    await phone.do(async () => {
      await playing(turned(newSave('lines/zen', 'ended'), 5)).finish();
      await playing(turned(newSave(), 5)).write();
    });
    await settle(phone, drawer);
    await drawer.train(1);
    await phone.do(async () => deleteGame((await listRecords('lines', 'zen'))[0]));
    for (const month of [2, 3, 4, 5]) {
      await operator('wait', YEAR_MS / 4);
      await phone.train(month);
      await phone.do(async () => {
        const game = await resumed();
        await (turned(game.save, 1), game.write());
      });
      await settle(phone);
    }
    await drawer.run();
    expect(await drawer.do(() => listRecords('lines', 'zen'))).to.be.empty;
    expect(await drawer.do(() => savesIn())).to.have.length(1);
    await phone.run();
    await expectEqual(phone, drawer);
    expect(await phone.marks()).to.deep.equal([1, 2, 3, 4, 5]);
  });

  it('when the connection is cut or the page is killed at any point', async () => {
    const points = await atEveryPoint(
      async () => {
        const [phone, laptop] = await paired('Phone', 'Laptop');
        await phone.do(() => playing(turned(newSave(), 5)).write());
        await settle(phone, laptop);
        await phone.train(1);
        await phone.run();
        await laptop.train(2);
        await laptop.do(async () => (await resumed()).finish());
        return [laptop, phone];
      },
      (laptop) => laptop.run(),
      async (laptop, phone) => {
        // Whatever the server had at that moment includes the game, paused or finished.
        const other = new Device('Other');
        await other.recover(phone.view.recoveryCode);
        expect(
          await other.do(async () => [
            ...(await savesIn()),
            ...(await listRecords('lines', 'zen')),
          ]),
        ).not.to.be.empty;
        await settle(laptop, phone);
        expect(await expectEqual(laptop, phone)).to.have.length(4);
      },
    );
    expect(points).to.be.above(8);
  });

  it('when the server goes back, even if another device has written since', async () => {
    const [phone, laptop, tablet] = await paired('Phone', 'Laptop', 'Tablet');
    const backup = await operator('backUp');
    await phone.train(1);
    await phone.run();
    await operator('restore', backup);
    // The server's numbers pass those that the phone knows.
    for (const mark of [2, 3, 4]) await laptop.train(mark);
    await laptop.run();
    expect(await phone.run()).to.be.undefined;
    await tablet.run();
    expect(await tablet.marks()).to.deep.equal([1, 2, 3, 4]);
  });

  it('when the server has lost everything, and each device asks before it fills it', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.train(1);
    await laptop.train(2);
    await phone.run();
    await operator('restore');
    expect([await phone.run(), await laptop.run()]).to.deep.equal(['noVault', 'noVault']);
    expect(await operator('rows', 'vaults')).to.be.empty;
    await laptop.turnOn();
    await settle(phone, laptop);
    expect([phone.sync.failure, await laptop.marks()]).to.deep.equal([undefined, [1, 2]]);
    await expectEqual(phone, laptop);
  });

  it('when the lost database turns up again after the devices have filled an empty one', async () => {
    const [phone] = await paired('Phone');
    for (const mark of [1, 2, 3, 4, 5])
      await phone.do(async () => (await settingsNow()).change({ dasCut: mark })).then(phone.run);
    const original = await operator('backUp');
    await operator('restore');
    await phone.train(1);
    await phone.turnOn();
    await operator('restore', original);
    await phone.run();
    const other = new Device('Other');
    await other.recover(phone.view.recoveryCode);
    expect(await other.marks()).to.deep.equal([1]);
  });

  for (const [limit, reason] of [
    ['vaultMegabytes', 'vaultFull'],
    ['syncMegabytes', 'serverFull'],
    ['addressMegabytes', 'dayFull'],
  ]) {
    it(`when the quota is full: ${reason}`, async () => {
      await operator('limit', { [limit]: 0.1 });
      const [phone, laptop] = await paired('Phone', 'Laptop');
      const [first, second] = [filler('a', 50_000), filler('b', 50_000)];
      await phone.do(() => write([first])).then(phone.run);
      const { syncedAt } = phone.view;
      await phone.do(() => write([second]));
      await laptop.train(1).then(laptop.run);
      expect([await phone.run(), phone.view.syncedAt, await phone.marks()]).to.deep.equal([
        reason,
        syncedAt,
        [1],
      ]);
      // What is small and new still gets through.
      await phone.train(2).then(phone.run).then(laptop.run);
      expect(await laptop.marks()).to.deep.equal([1, 2]);

      await phone.do(() => write([{ key: first.key, time: newTime() }]));
      expect(await phone.run()).to.be.undefined;
      await laptop.run();
      expect((await expectEqual(phone, laptop)).map(({ key }) => key)).to.include(second.key);
    });
  }

  it('when the server is too full for what has replaced a value', async () => {
    await operator('limit', { vaultMegabytes: 0.05 });
    const [phone] = await paired('Phone');
    const [old, next] = [filler('old', 20_000), filler('next', 60_000)];
    await phone.do(() => write([old])).then(phone.run);
    await phone.do(() => write([next, { key: old.key, time: newTime(), next: next.key }]));
    expect([await phone.run(), (await valuesOf()).length]).to.deep.equal(['vaultFull', 1]);
  });

  it('when another device runs a later release', async () => {
    const [later, old] = await paired('Later', 'Old');
    await later.do(() => playing(turned(newSave(), 5)).write());
    await settle(later, old);
    const unknown = await later.do(async () => {
      const [save] = (await later.changes()).filter(hasValue);
      const [kind, next] = [
        { key: 'quest:1', time: newTime(), value: true },
        { ...save, key: `${save.key}x`, time: newTime() },
      ];
      next.value = { ...save.value, version: 99 };
      await write([kind, next, { key: save.key, time: newTime(), next: next.key }]);
      return kind;
    });
    await later.train(1);
    await settle(later, old);
    expect([old.sync.failure, old.view.unread, await old.marks()]).to.deep.equal([
      undefined,
      2,
      [1],
    ]);
    // It keeps the game as far as it can play it.
    expect(await old.do(() => savesIn())).to.have.length(1);

    // It passes all of it on, even when it alone fills a server.
    await operator('restore');
    await old.turnOn();
    expect(await valuesOf()).to.have.length(3);

    replace(KINDS, 'aside', { prefix: 'quest:', parse: (value) => value });
    old.relaunch();
    await old.run();
    expect(await old.changes()).to.deep.include(unknown);
    expect(old.view.unread).to.equal(1);
  });

  for (const [what, alter] of Object.entries({
    alters: ([one]) =>
      operator(
        'alter',
        'sealed_changes',
        { name: one.name },
        {
          text: one.text.replace(/.(?=.{30}$)/, (sign) => (sign === 'A' ? 'B' : 'A')),
        },
      ),
    'passes off': ([one, other]) =>
      operator('alter', 'sealed_changes', { name: one.name }, { text: other.text }),
  })) {
    it(`when the server ${what} a change, which is noticed and sent again`, async () => {
      const [phone, laptop] = await paired('Phone', 'Laptop');
      await phone
        .train(1)
        .then(() => phone.train(2))
        .then(phone.run);
      await alter(await valuesOf());
      await laptop.run();
      expect([laptop.view.altered, (await laptop.marks()).length]).to.deep.equal([1, 1]);
      await settle(phone, laptop);
      expect([laptop.view.altered, await laptop.marks()]).to.deep.equal([0, [1, 2]]);
      expect(await requestsOf(() => settle(phone, laptop))).to.have.length(4);
    });
  }

  it('when a value is damaged here and set aside', async () => {
    const [phone] = await paired('Phone');
    await phone.train(1).then(phone.run);
    await phone.do(async () => {
      await raw.set((await raw.keys('training:'))[0], 'torn');
      await drillResults.list();
      await setDamagedAside();
    });
    expect(await phone.marks()).to.be.empty;
    await phone.run();
    expect(await phone.marks()).to.deep.equal([1]);
  });

  it('when a device is put back to its own backup, and the original goes on too', async () => {
    const [laptop, phone] = await paired('Laptop', 'Phone');
    await laptop.train(1).then(() => settle(laptop, phone));
    const [restored, [{ key }]] = [await phone.copy(), await laptop.changes()];
    await laptop.do(() => write([{ key, time: newTime() }]));
    await settle(laptop, phone);
    await restored.train(2);
    await settle(restored, laptop, phone);
    expect(await expectEqual(restored, laptop, phone)).to.have.length(1);
    expect(await requestsOf(() => settle(restored, phone))).to.have.length(4);
  });

  it('when two tabs sync at once', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.train(1).then(phone.run);
    await laptop.train(2);
    const tabs = [new Sync(), new Sync()];
    await laptop.do(() => Promise.all(tabs.map((each) => each.run())));
    expect(tabs.map(({ failure }) => failure)).to.have.members([undefined, 'otherTab']);
    await phone.run();
    expect(await expectEqual(phone, laptop)).to.have.length(2);
  });

  it('when play interrupts it, which is no failure', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.train(1).then(phone.run);
    const undo = onRequest((_, send) => (laptop.sync.interrupt(), send()));
    expect([await laptop.run(), await laptop.marks()]).to.deep.equal([undefined, []]);
    undo();
    await laptop.run();
    expect(await laptop.marks()).to.deep.equal([1]);
  });
});
