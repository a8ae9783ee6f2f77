import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeKey } from '../../../src/formats/online/keys.ts';
import { PROTOCOL } from '../../../src/formats/online/terms.ts';
import { filedBy, match, resultOf, room, steady, untilFiled } from '../../netcode/scenes.ts';
import { World } from '../../netcode/world.ts';

/** Sends one message on a connection of its own, and gives all that comes back. */
async function answersTo(world, message, options = {}) {
  const answers = [];
  const link = world.network.connect(
    world.server,
    {
      opened: () => link.send(JSON.stringify({ protocol: PROTOCOL, ...message })),
      receive: (text) => answers.push(JSON.parse(text)),
      closed: () => undefined,
    },
    options,
  );
  await world.run(500);
  link.close();
  return answers;
}

const refusalOf = async (...args) => (await answersTo(...args))[0].reason;

describe('a room’s settings', () => {
  it('keep both of two changes made at once, and each is told of the other’s', async () => {
    const { world, players } = await room([steady, steady]);
    const [host, guest] = players;
    host.send({ type: 'change', terms: { rules: 1 } });
    guest.send({ type: 'change', terms: { to: 5 } });
    await world.run(500);
    for (const { client } of players) expect(client.room.terms).to.include({ rules: 1, to: 5 });
    expect(host.notices).to.deep.include({ type: 'changed', by: 2, to: { to: 5 } });
    expect(guest.notices).to.deep.include({ type: 'changed', by: 1, to: { rules: 1 } });
  });

  it('are not agreed to by a Ready that was sent before a change was heard of', async () => {
    const { world, players } = await room([steady, steady]);
    const [host, guest] = players;
    host.send({ type: 'choose', choices: { handicap: 25 } });
    host.ready();
    guest.ready();
    await world.run(1000);
    expect([host.me.isReady, guest.me.isReady, host.match]).to.eql([true, false, undefined]);
  });

  it('call a match off if a change arrives just after it has begun on the old ones', async () => {
    const { world, players } = await room([steady, steady]);
    const [host, guest] = players;
    host.ready();
    await world.run(500);
    guest.ready();
    await world.frame();
    host.send({ type: 'change', terms: { to: 3 } });
    await world.until(() => resultOf(guest));
    expect(resultOf(guest).places).to.equal(null);
    await world.start();
    expect(guest.match.head.setup.end.wins).to.equal(3);
  });

  it('are the host’s in a larger room, where a choice of game takes back nobody’s Ready', async () => {
    const { world, players } = await room([steady, steady, steady]);
    const [host, guest, other] = players;
    other.ready();
    guest.send({ type: 'change', terms: { way: 'race' } });
    guest.send({ type: 'choose', choices: { game: 'chains' } });
    await world.run(500);
    expect([host.client.room.terms.way, guest.me.game, other.me.isReady]).to.eql([
      'battle',
      'chains',
      true,
    ]);
  });
});

describe('a room', () => {
  it('lets two friends start though a chat app’s browser opened the invitation first', async () => {
    for (const go of [(device) => device.close(), ({ client }) => client.setHidden(true)]) {
      const { world, players } = await room([steady, steady, steady]);
      const [host, chatApp, friend] = players;
      go(chatApp);
      await world.run(500);
      host.ready();
      friend.ready();
      await world.until(() => friend.match?.runner.status === 'playing', 5000);
      expect(friend.match.head.members).to.eql([1, 3]);
    }
  });

  it('forgets someone who came and went without playing', async () => {
    const { world, players } = await room([steady, steady]);
    players[1].close();
    await world.until(() => players[0].client.members.length === 1, 125_000);
    expect(players[0].client.members[0].id).to.equal(1);
  });

  it('has 32 seats, and the host can free one', async () => {
    const { world, players } = await room([steady, steady]);
    const [host] = players;
    for (let count = 0; count < 31; count++) host.send({ type: 'addBot', game: 'lines', level: 1 });
    const late = await world.join();
    late.send({ type: 'sit', isSeated: true });
    await world.run(500);
    expect([late.me.isSeated, late.notices, host.notices]).to.eql([
      false,
      [{ type: 'noSeat' }],
      [{ type: 'noSeat' }],
    ]);
    host.send({ type: 'unseat', member: 2 });
    late.send({ type: 'sit', isSeated: true });
    await world.run(500);
    expect([players[1].me.isSeated, late.me.isSeated]).to.eql([false, true]);
  });

  it('refuses by name a bot that the server has no room for', async () => {
    const { world, players } = await room([steady], { limits: { bots: 10 } });
    for (const level of [6, 2]) players[0].send({ type: 'addBot', game: 'lines', level });
    await world.run(500);
    expect(players[0].notices).to.eql([{ type: 'noBot', level: 6 }]);
    expect(players[0].client.members.map(({ level }) => level)).to.eql([0, 2]);
  });

  it('loses the bots that other rooms have taken the place of while it was stored', async () => {
    const { world, players } = await room([steady], { limits: { bots: 2 } });
    const addTwo = (host) =>
      [1, 2].forEach((level) => host.send({ type: 'addBot', game: 'lines', level }));
    addTwo(players[0]);
    await world.run(500);
    players[0].close();
    await world.run(62_000);
    const { key } = world;
    world.key = makeKey();
    addTwo(await world.join({ opens: {} }));
    await world.run(500);
    world.key = key;
    players[0].reload();
    await world.until(() => players[0].me);
    expect([players[0].client.members.length, players[0].notices.length]).to.eql([1, 2]);
  });

  it('can be locked, and still lets its members and watchers in', async () => {
    const { world, players } = await room([steady, steady]);
    players[0].send({ type: 'lock', isLocked: true });
    await world.run(200);
    const [stranger, watcher] = [await world.join(), world.watch()];
    players[1].close();
    await world.run(125_000);
    players[1].reload();
    await world.run(500);
    expect([stranger.client.refusal, players[1].me.id, watcher.client.members.length]).to.eql([
      'locked',
      2,
      2,
    ]);
  });

  it('keeps out someone who was removed, but gives them the result of their match', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    host.send({ type: 'remove', member: 2 });
    await world.until(() => guest.client.refusal);
    guest.reload();
    await untilFiled(world, players);
    await world.until(() => guest.client.refusal);
    expect([filedBy(guest), guest.client.refusal, host.client.members.length]).to.eql([
      '2 lost removed',
      'removed',
      1,
    ]);
  });

  it('passes on when it is handed over, when its host leaves, and when the host has been gone a minute', async () => {
    const { world, players } = await room([steady, steady, steady]);
    const [first, second, third] = players;
    const hostAfter = async (ms) => (await world.run(ms), third.client.room.host);
    first.send({ type: 'handOver', member: 2 });
    expect(await hostAfter(500)).to.equal(2);
    second.send({ type: 'leave' });
    expect(await hostAfter(500)).to.equal(1);
    first.close();
    expect([await hostAfter(55_000), await hostAfter(7000)]).to.eql([1, 3]);
  });

  it('does nothing that only its host may ask for, for anyone else', async () => {
    const { world, players } = await room([steady, steady]);
    const watcher = world.watch();
    await world.run(500);
    const before = structuredClone([watcher.client.room, watcher.client.members]);
    for (const device of [players[1], watcher]) {
      for (const type of ['remove', 'unseat']) device.send({ type, member: 1 });
      device.send({ type: 'handOver', member: 2 });
      device.send({ type: 'lock', isLocked: true });
      device.send({ type: 'addBot', game: 'lines', level: 1 });
    }
    watcher.send({ type: 'change', terms: { to: 7 } });
    watcher.send({ type: 'sit', isSeated: true });
    await world.run(500);
    expect([watcher.client.room, watcher.client.members]).to.eql(before);
  });

  it('passes on a phrase, but not a flood of them', async () => {
    const { world, players } = await room([steady, steady]);
    for (const phrase of ['goodGame', 'wow']) players[1].send({ type: 'say', phrase });
    await world.run(500);
    expect(players[0].notices).to.eql([{ type: 'said', by: 2, phrase: 'goodGame' }]);
  });

  it('keeps a name as it was typed, less what would disturb the text around it', async () => {
    const { world, players } = await room([steady]);
    const named = await world.join({ choices: { name: ' <b>\u202eA\n&amp; ' } });
    await world.run(300);
    expect([named.me.name, players[0].client.members[1].name]).to.eql(['<b>A&amp;', '<b>A&amp;']);
  });
});

describe('the way into a room', () => {
  it('is its code, of which one address may get only so many wrong', async () => {
    const { world, players } = await room([steady], { limits: { wrongCodes: 2 } });
    const right = { type: 'find', code: players[0].client.you.code };
    const wrong = { type: 'find', code: 'AAAAAA' };
    for (let count = 0; count < 3; count++)
      expect(await answersTo(world, right)).to.eql([{ type: 'found', key: world.key }]);
    const refusals = [];
    for (const each of [wrong, wrong, wrong, right]) refusals.push(await refusalOf(world, each));
    expect(refusals).to.eql(['wrongCode', 'wrongCode', 'tooMany', 'tooMany']);
    expect((await answersTo(world, right, { address: 'elsewhere' }))[0].type).to.equal('found');
  });

  it('is not its watch link, which never tells the code or the invitation', async () => {
    const { world, players } = await match([steady, steady]);
    const seen = JSON.stringify(await answersTo(world, { type: 'watch', key: world.watchKey }));
    expect(seen)
      .to.include('members')
      .and.not.include(world.key)
      .and.not.include(players[0].client.you.code);
    expect(seen).not.to.include('secret');
    world.key = world.watchKey;
    expect((await world.join()).client.refusal).to.equal('noRoom');
  });

  it('is closed to a client of another protocol, which is told whether it is behind', async () => {
    const world = await World.make();
    const refusals = [
      await refusalOf(world, { protocol: PROTOCOL - 1 }),
      await refusalOf(world, { protocol: PROTOCOL + 1 }),
    ];
    expect(refusals).to.eql(['behind', 'ahead']);
  });

  it('is closed to an address that has brought too many players, or opened too many rooms', async () => {
    const { world, players } = await room([steady, steady], { limits: { players: 3, rooms: 1 } });
    const key = world.key;
    world.key = makeKey();
    expect((await world.join({ opens: {} })).client.refusal).to.equal('tooMany');
    world.key = key;
    expect((await world.join()).client.refusal).to.equal('tooMany');
    players[1].reload();
    expect((await world.join({ address: 'elsewhere' })).me.id).to.equal(3);
    expect(players[1].me.id).to.equal(2);
  });

  it('is kept for those in a match when the server is nearly full', async () => {
    const { world, players } = await match([steady, steady]);
    const stranger = await world.join({ isSpare: true });
    Object.assign(players[1], { isSpare: true }).reload();
    await world.until(() => players[1].match?.runner.status === 'playing');
    expect(stranger.client.refusal).to.equal('busy');
  });
});
