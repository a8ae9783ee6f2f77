import { it } from 'node:test';
import { expect } from 'chai';
import { copyDatabase } from '../../../server/store/backup.ts';
import { publicKeyOf } from '../../../src/online/api.ts';
import { meet, strangers, untilFiled } from '../../netcode/scenes.ts';
import { Stranger } from '../../netcode/stranger.ts';
import { World } from '../../netcode/world.ts';
import { describeOnBoth, openTestDatabase } from '../../support/databases.ts';

const rekey = (from, to, receipt = undefined) =>
  from.ask({ type: 'rekey', key: publicKeyOf(to.secretKey), receipt });
const namesOf = (keys) =>
  Promise.all(
    keys.map((each) => each.ask({ type: 'account' }).then((answer) => answer.name ?? answer)),
  );

describeOnBoth('a change of key', () => {
  it('leaves the player as they were, and the old key good for nothing', async () => {
    const {
      world,
      players: [old, ben],
    } = await strangers();
    const [next, other] = [new Stranger(world), new Stranger(world)];
    expect([await rekey(old, ben), await rekey(old, old), await rekey(other, next)]).to.eql([
      'badRequest',
      'badRequest',
      'noPlayer',
    ]);
    const answer = await rekey(old, next);
    expect([await rekey(old, next), await rekey(old, other), await rekey(next, old)]).to.eql([
      answer,
      'replacedKey',
      'badRequest',
    ]);
    expect(await old.ask({ type: 'enrol', name: 'Cat' })).to.equal('replacedKey');
    expect(await namesOf([old, next, other])).to.eql(['noPlayer', 'Ann', 'noPlayer']);
  });

  it('is made again by its receipt after the server has gone back, whatever the old key has done since', async () => {
    const {
      world,
      players: [old],
    } = await strangers(['Ann']);
    const db = await openTestDatabase();
    await copyDatabase(world.db, db);
    const next = new Stranger(world);
    const { receipt } = await rekey(old, next);

    const restored = await World.make({ db });
    restored.network.time = world.network.time + 60_000;
    const [thief, owner, ...stolen] = [old.secretKey, next.secretKey, undefined, undefined].map(
      (key) => new Stranger(restored, key),
    );
    const theirs = await rekey(thief, stolen[0]);
    await rekey(stolen[0], stolen[1]);
    for (const forged of [
      undefined,
      theirs.receipt,
      receipt.replace(/^\d/, '0'),
      'é'.repeat(receipt.length),
    ])
      expect(await rekey(thief, owner, forged)).to.equal('replacedKey');
    expect(await rekey(thief, owner, receipt)).to.eql({ receipt });
    expect([await rekey(thief, stolen[0], theirs.receipt), await rekey(stolen[0], thief)]).to.eql([
      'replacedKey',
      'noPlayer',
    ]);
    expect(await namesOf([thief, owner, ...stolen])).to.eql([
      'noPlayer',
      'Ann',
      'noPlayer',
      'noPlayer',
    ]);
  });

  it('takes the old key out of the queue', async () => {
    const { world, players } = await strangers();
    const call = players[0].seek();
    await world.run(500);
    await rekey(players[0], new Stranger(world));
    const other = players[1].seek();
    await world.run(10_000);
    expect([call.isClosed, call.last.type, other.last.type]).to.eql([true, 'waiting', 'waiting']);
  });

  it('lets a match be played out, and gives no rematch', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players);
    await rekey(players[0], new Stranger(world));
    await untilFiled(world, devices);
    await world.run(500);
    for (const device of devices) device.ready();
    await world.run(2000);
    expect(devices.map(({ me }) => me.match)).to.eql([null, null]);
  });
});
