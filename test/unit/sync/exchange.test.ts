import { expect } from 'chai';
import fc from 'fast-check';
import { hasValue } from '../../../src/formats/stored/change.ts';
import { importBackup } from '../../../src/storage/backup/backup.ts';
import { KIND_NAMES, kindOf } from '../../../src/storage/backup/kinds.ts';
import { deleteGame, listRecords } from '../../../src/storage/records/records.ts';
import { standingsIn } from '../../../src/storage/records/standings.ts';
import { listSaves } from '../../../src/storage/saves/saves.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { write } from '../../../src/storage/store/writing.ts';
import { fixture } from '../../support/sample-files.ts';
import { newSave, plain, turned } from '../../support/sample-saves.ts';
import { exported, imported } from '../storage/backup-steps.ts';
import { playing, resumed, savesIn, settingsNow } from '../storage/harness.ts';
import { MAKES_NOTHING, marksOf, STEPS } from '../storage/steps.ts';
import {
  cutOff,
  Device,
  expectEqual,
  onRequest,
  operator,
  paired,
  requestsOf,
  settle,
  useEmptyServer,
} from './harness.ts';

const begin = (id) => playing(turned(newSave('lines/zen', id), 600)).write();
async function playOn(steps) {
  const game = await resumed();
  turned(game.save, steps, steps % 2 ? 'cw' : 'ccw');
  await game.write();
}
const lengths = async () =>
  (await savesIn()).map((save) => plain(save).logs[0].length - 600).sort();

describe('sync', () => {
  useEmptyServer();

  it('leaves each device with what it had, and gives it the other’s', async () => {
    const [phone, laptop] = [new Device('Phone'), new Device('Laptop')];
    await phone.train(1);
    await laptop.train(2);
    await phone.add(laptop);
    expect([await phone.marks(), await laptop.marks()]).to.deep.equal([
      [1, 2],
      [1, 2],
    ]);
    expect([phone.names, laptop.names]).to.deep.equal([
      ['Laptop', 'Phone'],
      ['Laptop', 'Phone'],
    ]);
  });

  it('takes a paused game to the other device, and keeps both continuations if both play on', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.do(() => begin());
    await settle(phone, laptop);
    expect(await laptop.do(listSaves)).to.have.length(1);
    await laptop.do(() => playOn(1));
    await settle(laptop, phone);
    expect(await phone.do(lengths)).to.deep.equal([1]);

    await phone.do(() => playOn(2));
    await laptop.do(() => playOn(3));
    await settle(phone, laptop);
    expect([await phone.do(lengths), await laptop.do(lengths)]).to.deep.equal([
      [3, 4],
      [3, 4],
    ]);
  });

  it('brings what was worked out from the records up to date', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    const finish = (id) => playing(turned(newSave('lines/zen', id), 5)).finish();
    await laptop.do(() => finish('early'));
    await phone.do(async () => {
      for (const id of ['a', 'b', 'c']) await finish(id);
      await standingsIn('lines');
    });
    await settle(laptop, phone);
    expect(await phone.do(() => standingsIn('lines'))).to.deep.equal(
      await laptop.do(() => standingsIn('lines')),
    );
  });

  it('shares the player’s settings, and a device’s own only with one that takes its place', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    const own = new Device('Tablet');
    await phone.do(async () => (await settingsNow()).change({ dasCut: 3, theme: 'light' }));
    await phone.add(own);
    await settle(laptop);
    expect((await own.do(settingsNow)).value)
      .to.include({ dasCut: 3 })
      .and.not.include({ theme: 'light' });
    expect((await laptop.do(settingsNow)).value)
      .to.include({ dasCut: 3 })
      .and.not.include({ theme: 'light' });
    const replacement = new Device('New phone');
    await replacement.recover(phone.view.recoveryCode);
    expect((await replacement.do(settingsNow)).value).to.include({ dasCut: 3, theme: 'light' });
  });

  it('ends as an exchange of backups would, for the data of every release', async () => {
    const backups = await Promise.all(
      ['v1', 'v2', 'v3'].map((version) => fixture('backup.json', version)),
    );
    const devices = await paired('A', 'B', 'C');
    const byFile = new Device('By file');
    for (const [at, backup] of backups.entries()) {
      await devices[at].do(() => imported(backup));
      await byFile.do(() => imported(backup));
    }
    await settle(...devices);
    await settle(...devices);
    // The fixtures have the same games, each in its release's format.
    const namesOn = async (device) =>
      (await device.changes()).filter(hasValue).map(({ key, time }) => [key, time]);
    const names = await namesOn(byFile);
    expect(names).to.have.length.above(8);
    for (const device of devices) expect(await namesOn(device)).to.deep.equal(names);
  });

  it('is one small request when nothing is new, and sends only what is', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    for (const mark of [1, 2, 3]) await phone.train(mark);
    await settle(phone, laptop);
    for (const device of [phone, laptop]) {
      device.relaunch();
      const requests = await requestsOf(device.run);
      expect(requests).to.have.length(1);
      expect(JSON.stringify(requests[0])).to.have.length.below(200);
    }
    await laptop.train(4);
    expect((await requestsOf(laptop.run)).map(({ changes }) => changes.length)).to.deep.equal([1]);
  });

  it('leaves the server with as many changes after many sittings as after one', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.do(() => begin());
    const counts = [];
    for (const [sitting, device] of [phone, laptop, phone, phone, laptop, phone].entries()) {
      await device.do(
        async () => (await playOn(1), (await settingsNow()).change({ dasCut: sitting + 1 })),
      );
      await settle(device, phone, laptop);
      counts.push((await operator('rows', 'sealed_changes')).length);
    }
    // Two devices, the save and the setting.
    expect(counts).to.deep.equal([4, 4, 4, 4, 4, 4]);
  });

  it('gives a device that comes later the removals that the server has dropped', async () => {
    const [phone] = await paired('Phone');
    await phone.do(
      async () => (await playing(turned(newSave(), 5)).finish(), await begin('other')),
    );
    const old = await phone.do(exported);
    await phone.do(
      async () => (
        await deleteGame((await listRecords('lines', 'zen'))[0]),
        await playOn(1),
        await playOn(1)
      ),
    );
    await settle(phone);
    const laptop = new Device('Laptop');
    await laptop.do(() => imported(old));
    await phone.add(laptop);
    await settle(phone, laptop);
    expect((await expectEqual(phone, laptop)).map(kindOf)).to.deep.equal(['saves']);
  });

  it('moves more than one batch, and tells how far it is', async () => {
    const [phone] = await paired('Phone');
    const value = { version: 1, date: 1, item: '', seed: 0, isSolved: true };
    const changes = Array.from({ length: 1200 }, newTime).map((time) => ({
      key: `training:lines/dig/${time}`,
      time,
      value,
    }));
    await phone.do(() => importBackup({ changes }));
    await phone.run();
    const laptop = new Device('Laptop');
    const seen = [];
    onRequest((_, send) => (seen.push(laptop.sync.progress), send()));
    await laptop.recover(phone.view.recoveryCode);
    expect(seen).to.deep.include.members(
      [500, 1000].map((done) => ({ isSending: false, done, total: 1201 })),
    );
    expect(await expectEqual(phone, laptop)).to.have.length(1200);
  });

  it('sends the rest when one thing is too large, and keeps what that replaced', async () => {
    const [phone, laptop] = await paired('Phone', 'Laptop');
    await phone.do(() => write([{ key: 'aside:small', time: newTime(), value: {} }]));
    await settle(phone, laptop);
    const large = { key: 'aside:large', time: newTime(), value: { text: 'x'.repeat(11_500_000) } };
    await phone.do(() => write([large, { key: 'aside:small', time: newTime(), next: large.key }]));
    await phone.train(1);
    expect([await phone.run(), phone.sync.result.tooLarge]).to.deep.equal([undefined, 1]);
    const tablet = new Device('Tablet');
    await tablet.recover(phone.view.recoveryCode);
    expect((await tablet.changes()).filter(hasValue).map(kindOf)).to.deep.equal([
      'aside',
      'training',
    ]);
  });

  it('ends equal on three devices that change things, are cut off and see the server go back, at random', async () => {
    const kindsSeen = new Set();
    const on = fc.nat(2);
    const step = fc.record({
      on,
      name: fc.constantFrom('play', 'play', 'study', ...Object.keys(STEPS)),
      choice: fc.nat(5),
    });
    const run = fc.record({ on, cutAfter: fc.option(fc.nat(3), { freq: 2 }) });
    const fate = fc.record({ fate: fc.constantFrom('backUp', 'restore') });
    const histories = fc.array(fc.noBias(fc.oneof(step, step, step, run, run, run, fate)), {
      minLength: 50,
      maxLength: 60,
    });
    const property = fc.asyncProperty(histories, async (history) => {
      await operator('restore');
      const devices = await paired('A', 'B', 'C');
      const [owed, backups] = [new Set(), [await operator('backUp')]];
      for (const [number, { on, name, choice, cutAfter, fate }] of history.entries()) {
        if (fate === 'backUp') backups.push(await operator('backUp'));
        else if (fate) await operator('restore', backups[number % backups.length]);
        else if (name) {
          const mark = 9_000_000 + number;
          if (!MAKES_NOTHING.includes(name)) owed.add(mark);
          for (const each of marksOf(
            (await devices[on].do(() => STEPS[name](mark, choice))) ?? null,
          ))
            owed.delete(each);
        } else {
          let left = cutAfter ?? Infinity;
          const undo = onRequest((_, send) => (left-- > 0 ? send() : send().then(cutOff)));
          await devices[on].run().finally(undo);
        }
      }
      await settle(...devices);
      await settle(...devices);
      const values = await expectEqual(...devices);
      expect(
        values.flatMap(({ key, value }) => marksOf([key.startsWith('setting:') && key, value])),
      ).to.include.members([...owed]);
      for (const change of values) kindsSeen.add(kindOf(change));

      // The server alone has it all too.
      const last = new Device('D');
      await last.recover(devices[0].view.recoveryCode);
      expect((await last.changes()).filter(hasValue)).to.deep.equal(values);
    });
    await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
    expect([...kindsSeen]).to.have.members(KIND_NAMES);
  });
});
