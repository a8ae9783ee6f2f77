import { expect } from 'chai';
import { Api } from '../../../src/online/api.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { write } from '../../../src/storage/store/writing.ts';
import { raw } from '../storage/harness.ts';
import {
  atEveryPoint,
  cutOff,
  Device,
  expectEqual,
  nameFor,
  onRequest,
  operator,
  paired,
  reasonOf,
  SERVER,
  settle,
  useEmptyServer,
} from './harness.ts';

/** The laptop is to remove the phone. */
async function family() {
  const [laptop, phone, tablet] = await paired('Laptop', 'Phone', 'Tablet');
  await phone.enrol('Ann');
  await phone.train(1);
  await settle(phone, laptop, tablet);
  return [laptop, phone, tablet];
}

describe('the player for rated play', () => {
  useEmptyServer();

  it('goes to every device, and comes back with the recovery code', async () => {
    const [laptop, , tablet] = await family();
    const other = new Device('Other');
    await other.recover(laptop.view.recoveryCode);
    expect([await laptop.player(), await tablet.player(), await other.player()]).to.deep.equal([
      'Ann',
      'Ann',
      'Ann',
    ]);
  });

  for (const kept of ['Ann', 'Ben']) {
    it(`stays as it is on each device until one of two is chosen: ${kept}`, async () => {
      const [phone, laptop] = [new Device('Phone'), new Device('Laptop')];
      await phone.enrol('Ann');
      await laptop.enrol('Ben');
      await phone.add(laptop);
      const { candidates } = laptop.sync.result;
      expect(candidates.map(({ account, isOwn }) => [account.name, isOwn])).to.have.deep.members([
        ['Ann', false],
        ['Ben', true],
      ]);
      expect([await phone.player(), await laptop.player()]).to.deep.equal(['Ann', 'Ben']);
      await laptop.do((sync) =>
        sync.keepPlayer(candidates.find(({ account }) => account.name === kept).key),
      );
      await phone.run();
      expect([
        await phone.player(),
        await laptop.player(),
        phone.sync.result.candidates,
      ]).to.deep.equal([kept, kept, []]);
    });
  }

  it('is still asked about after the server has been empty for a while', async () => {
    const [phone, laptop] = [new Device('Phone'), new Device('Laptop')];
    await phone.enrol('Ann');
    await laptop.enrol('Ben');
    await phone.add(laptop);
    const original = await operator('backUp');
    await operator('restore');
    phone.relaunch();
    await phone.turnOn();
    await operator('restore', original);
    await settle(phone, laptop);
    expect([phone, laptop].map(({ sync }) => sync.result.candidates.length)).to.deep.equal([2, 2]);
  });

  it('is chosen without a question if the other key has no player', async () => {
    const [phone, laptop] = [new Device('Phone'), new Device('Laptop')];
    await phone.enrol('Ann');
    await new Api(SERVER).post(await phone.key(), { type: 'delete' });
    await laptop.enrol('Ben');
    await phone.add(laptop);
    expect([await phone.player(), phone.sync.result.candidates]).to.deep.equal(['Ben', []]);
  });
});

describe('removing a device', () => {
  useEmptyServer();

  it('replaces the recovery code and the player’s key, and leaves the device only what it had', async () => {
    const [laptop, phone, tablet] = await family();
    await laptop.do((sync) => sync.noteCodeKept());
    const [oldCode, oldKey] = [laptop.view.recoveryCode, await phone.key()];
    await laptop.train(2);
    await tablet.train(3);
    await laptop.remove(phone);
    expect([laptop.names, laptop.view.isCodeKept, await nameFor(oldKey)]).to.deep.equal([
      ['Laptop', 'Tablet'],
      false,
      'noPlayer',
    ]);
    expect(await reasonOf(new Device('Thief').recover(oldCode))).to.equal('closedVault');

    await settle(phone, tablet, laptop);
    expect([phone.view.status, await phone.marks(), await phone.key()]).to.deep.equal([
      'removed',
      [1],
      undefined,
    ]);
    const other = new Device('Other');
    await other.recover(tablet.view.recoveryCode);
    for (const device of [laptop, tablet, other])
      expect([await device.marks(), await device.player()]).to.deep.equal([[1, 2, 3], 'Ann']);
  });

  it('is followed by a device that has missed several', async () => {
    const [laptop, phone, tablet, drawer] = await paired('Laptop', 'Phone', 'Tablet', 'Drawer');
    await drawer.enrol('Ann').then(() => settle(drawer, laptop));
    await laptop.remove(phone);
    await laptop.remove(tablet);
    await drawer.run();
    expect([drawer.names, await drawer.player()]).to.deep.equal([['Drawer', 'Laptop'], 'Ann']);
  });

  for (const fate of ['goes back to before it', 'loses everything']) {
    it(`holds when the server ${fate}`, async () => {
      const [laptop, phone, tablet] = await family();
      const [backup, oldKey] = [await operator('backUp'), await phone.key()];
      await laptop.remove(phone);
      await laptop.train(2).then(laptop.run);
      const isLost = fate === 'loses everything';
      await operator('restore', isLost ? undefined : backup);
      expect(await laptop.run()).to.equal(isLost ? 'noVault' : undefined);
      if (isLost) await laptop.turnOn();
      await settle(phone, tablet);
      expect([phone.view.status, await phone.marks(), await nameFor(oldKey)]).to.deep.equal([
        'removed',
        [1],
        'noPlayer',
      ]);
      expect([await tablet.marks(), await tablet.player()]).to.deep.equal([
        [1, 2],
        isLost ? 'noPlayer' : 'Ann',
      ]);
    });
  }

  it('holds even if the removed device is the first to reach a server that has gone back, and removes the others', async () => {
    const [laptop, phone, tablet] = await family();
    const backup = await operator('backUp');
    await laptop.remove(phone);
    await tablet.run();
    await operator('restore', backup);
    await phone.train(666);
    await phone.remove(laptop);
    await phone.remove(tablet);
    expect(await phone.player()).to.equal('Ann');

    await tablet.turnOn();
    await laptop.train(2);
    await settle(laptop, tablet, phone);
    expect([await laptop.player(), await tablet.player(), await phone.player()]).to.deep.equal([
      'Ann',
      'Ann',
      'noPlayer',
    ]);
    expect([await tablet.marks(), await phone.marks()]).to.deep.equal([
      [1, 2],
      [1, 666],
    ]);
  });

  it('goes on if the removed device has since enrolled with a key that had no player', async () => {
    const [laptop, phone] = await family();
    await new Api(SERVER).post(await phone.key(), { type: 'delete' });
    await laptop.remove(phone);
    await laptop.enrol('Ben');
    await phone.enrol('Cat');
    const other = new Device('Other');
    await other.recover(laptop.view.recoveryCode);
    expect([other.sync.failure, await other.player()]).to.deep.equal([undefined, 'Ben']);
  });

  it('removes both when two devices each remove one at the same moment', async () => {
    const [laptop, phone, tablet, other] = await paired('Laptop', 'Phone', 'Tablet', 'Other');
    await laptop.enrol('Ann').then(() => settle(laptop, tablet));
    const undo = onRequest((request, send) =>
      request.type === 'close' ? Promise.reject(new TypeError()) : send(),
    );
    await laptop.remove(phone);
    undo();
    await tablet.remove(other);
    await settle(laptop, tablet);
    for (const device of [laptop, tablet])
      expect([device.names, await device.player()]).to.deep.equal([['Laptop', 'Tablet'], 'Ann']);
    expect(
      (await operator('rows', 'vaults')).filter(({ forwarding }) => !forwarding),
    ).to.have.length(1);
  });

  for (const [fate, handle] of Object.entries({
    'never came': cutOff,
    'was not answered': (send) => send().then(cutOff),
  })) {
    it(`takes a second one along when the first one’s last step ${fate}`, async () => {
      const [laptop, phone, tablet] = await family();
      const undo = onRequest((request, send) => (request.type === 'close' ? handle(send) : send()));
      await laptop.remove(phone);
      undo();
      await tablet.train(2).then(tablet.run);
      await laptop.remove(tablet);
      await tablet.run();
      expect([laptop.names, await laptop.marks(), await laptop.player()]).to.deep.equal([
        ['Laptop'],
        [1, 2],
        'Ann',
      ]);
      expect(tablet.view.status).to.equal('removed');
    });
  }

  it('says so if a device has gone another way while the server had gone back, and pairing mends it', async () => {
    const [laptop, phone, tablet] = await family();
    const backup = await operator('backUp');
    await laptop.remove(phone);
    await operator('restore', backup);
    await tablet.remove(phone);
    await tablet.train(2);
    await laptop.turnOn();
    expect(laptop.view.isSplit).to.be.true;
    await laptop.add(tablet);
    await laptop.do((sync) => sync.noteSplitSeen());
    expect([laptop.view.isSplit, await laptop.marks(), await tablet.player()]).to.deep.equal([
      false,
      [1, 2],
      'Ann',
    ]);
  });

  it('puts no damaged value in the place of another device’s sound one', async () => {
    const [laptop, phone, tablet] = await family();
    await laptop.do(async () => raw.set((await raw.keys('training:'))[0], 'torn'));
    await laptop.remove(phone);
    await tablet.run();
    const other = new Device('Other');
    await other.recover(laptop.view.recoveryCode);
    expect(await other.marks()).to.deep.equal([1]);
  });

  for (const limit of ['syncMegabytes', 'addressMegabytes'])
    it(`works with no room in ${limit} for two copies`, async () => {
      await operator('limit', { [limit]: 0.1 });
      const [laptop, phone, tablet] = await family();
      await laptop
        .do(() => write([{ key: 'aside:a', time: newTime(), value: { text: 'x'.repeat(60_000) } }]))
        .then(laptop.run);
      await laptop.remove(phone);
      await settle(phone, tablet);
      expect([laptop.sync.failure, phone.view.status]).to.deep.equal([undefined, 'removed']);
      expect(await expectEqual(laptop, tablet)).to.have.length(2);
    });

  it('loses nothing and is seen through, wherever the page is killed', async () => {
    const points = await atEveryPoint(
      async () => {
        const devices = await family();
        // Only the laptop and the server have this.
        await devices[0].train(2).then(devices[0].run);
        return devices;
      },
      (laptop, phone) => laptop.remove(phone),
      async (laptop, phone, tablet) => {
        await tablet.run();
        expect([await tablet.marks(), await tablet.player()]).to.deep.equal([[1, 2], 'Ann']);
        await laptop.run();
        // It died before it had noted the wish.
        if (
          laptop.view.devices.some(
            ({ name, isBeingRemoved }) => name === 'Phone' && !isBeingRemoved,
          )
        )
          return;
        await tablet.run();
        expect([
          tablet.names,
          await tablet.player(),
          await laptop.player(),
          await phone.player(),
        ]).to.deep.equal([['Laptop', 'Tablet'], 'Ann', 'Ann', 'noPlayer']);
      },
    );
    expect(points).to.be.above(20);
  });
});

describe('turning sync off, and erasing', () => {
  useEmptyServer();

  it('erases nothing on the device, sends nothing more, and can be undone', async () => {
    const [laptop, phone] = await family();
    await phone.do((sync) => sync.turnOff());
    await phone.train(2);
    await laptop.train(3);
    await settle(phone, laptop);
    expect([await phone.marks(), await phone.player(), await laptop.marks()]).to.deep.equal([
      [1, 2],
      'Ann',
      [1, 3],
    ]);
    await phone.turnOn();
    await laptop.run();
    expect(await expectEqual(phone, laptop)).to.have.length(3);
  });

  it('asks on a device that was off when the copy was erased, and not on the one that erased it', async () => {
    const [laptop, phone] = await family();
    await phone.do((sync) => sync.turnOff());
    await laptop.do((sync) => sync.erase());
    await phone.turnOn();
    expect([phone.sync.failure, await operator('rows', 'vaults')]).to.deep.equal(['noVault', []]);
    await laptop.turnOn();
    expect([laptop.sync.failure, await phone.run()]).to.deep.equal([undefined, undefined]);
  });

  it('leaves nothing on the server, and has the other devices ask before they fill it again', async () => {
    const [laptop, phone] = await family();
    await laptop.do((sync) => sync.erase());
    expect([laptop.view.status, await laptop.marks(), await phone.run()]).to.deep.equal([
      'off',
      [1],
      'noVault',
    ]);
    for (const table of ['vaults', 'sealed_changes', 'readers'])
      expect(await operator('rows', table)).to.be.empty;
    expect(await reasonOf(new Device('Other').recover(laptop.view.recoveryCode))).to.equal(
      'noVault',
    );
  });
});
