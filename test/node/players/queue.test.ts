import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { playerNamed } from '../../../server/players/accounts.ts';
import { ban } from '../../../server/players/moderation.ts';
import { pairSeekers } from '../../../server/queue/pairing.ts';
import { beat, hopeless, meet, strangers, untilFiled, untilPaired } from '../../netcode/scenes.ts';
import { describeOnBoth } from '../../support/databases.ts';

const seeker = (id, rating, more = {}) => ({
  id,
  rating,
  missed: 0,
  blocked: new Set(),
  lastOpponent: null,
  ...more,
});
const paired = (seekers, online = 100) =>
  pairSeekers(seekers, online).map((pair) => pair.map(({ id }) => id).join(''));

describe('pairing', () => {
  it('gives whoever has waited longest the nearest in rating', () => {
    const others = [seeker('a', 1590), seeker('b', 1530), seeker('c', 1610)];
    expect(paired([...others, seeker('d', 1500, { missed: 1 })])).to.eql(['db', 'ac']);
  });

  it('allows 100 points at first, and 12 more for each wave that both have missed', () => {
    const apart = (gap, missed, otherMissed = missed) =>
      paired([seeker('a', 1500, { missed }), seeker('b', 1500 + gap, { missed: otherMissed })])
        .length;
    expect([apart(100, 0), apart(101, 0), apart(160, 5), apart(161, 5), apart(160, 5, 4)]).to.eql([
      1, 0, 1, 0, 0,
    ]);
  });

  it('ends with anyone, and the sooner the smaller the server is', () => {
    const after = (missed, online) =>
      paired(
        [seeker('a', 800, { missed, lastOpponent: 'b' }), seeker('b', 2400, { missed })],
        online,
      ).length;
    expect([after(2, 2), after(3, 2), after(29, 5000), after(30, 5000)]).to.eql([0, 1, 0, 1]);
  });

  it('prefers anyone in range to the last opponent', () => {
    expect(
      paired([seeker('a', 1500, { lastOpponent: 'b' }), seeker('b', 1500), seeker('c', 1590)]),
    ).to.eql(['ac']);
  });

  it('pairs nobody twice, and never across a block', () => {
    const one = fc.record({
      rating: fc.integer({ min: 1300, max: 1700 }),
      missed: fc.nat(40),
      blocks: fc.array(fc.nat(11)),
    });
    const holds = (all) => {
      const seekers = all.map(({ rating, missed, blocks }, id) =>
        seeker(id, rating, { missed, blocked: new Set(blocks) }),
      );
      const pairs = pairSeekers(seekers, 12);
      expect(new Set(pairs.flat()).size).to.equal(2 * pairs.length);
      expect(pairs.filter(([a, b]) => a.blocked.has(b.id) || b.blocked.has(a.id))).to.eql([]);
    };
    fc.assert(fc.property(fc.array(one, { minLength: 2, maxLength: 12 }), holds), { seed: 1 });
  });
});

describeOnBoth('the queue', () => {
  it('says how many are online, and keeps the two games apart', async () => {
    const { world, players } = await strangers();
    await world.join();
    const calls = [players[0].seek('lines'), players[1].seek('chains')];
    await world.run(10_000);
    const rating = { rating: 1500, isProvisional: true };
    for (const { last } of calls)
      expect(last).to.eql({ type: 'waiting', online: 3, seeking: 1, heldMs: 0, rating });
    calls[1].link.close();
    await world.run(2500);
    expect(calls[0].last.online).to.equal(2);
  });

  it('gives a player one place, so that they never meet themselves', async () => {
    const { world, players } = await strangers();
    const first = players[0].seek();
    await world.run(500);
    const second = players[0].seek();
    await world.run(10_000);
    expect(first.last).to.eql({ type: 'refused', reason: 'elsewhere' });
    expect(second.last).to.include({ type: 'waiting', seeking: 1 });
  });

  it('pairs the only two on a small server, however far apart they are', async () => {
    const { world, players } = await strangers();
    await beat(players);
    const began = world.network.time;
    await untilPaired(players);
    expect(world.network.time - began).to.be.within(4000, 9000);
  });

  it('never pairs a player with someone whom they have blocked, until they unblock them', async () => {
    const { world, players } = await strangers();
    const [ann] = players;
    expect((await ann.ask({ type: 'block', name: 'ben', isBlocked: true })).blocked).to.eql([
      'Ben',
    ]);
    const calls = players.map((each) => each.seek());
    await world.run(70_000);
    expect(calls.map(({ last }) => last.type)).to.eql(['waiting', 'waiting']);
    expect((await ann.ask({ type: 'block', name: 'Ben', isBlocked: false })).blocked).to.eql([]);
    await untilPaired(players);
  });

  it('heeds a block or a ban that comes while a player waits', async () => {
    const { world, players } = await strangers(['Ann', 'Ben', 'Cat']);
    const calls = [players[0].seek()];
    await world.run(500);
    await players[0].ask({ type: 'block', name: 'Ben', isBlocked: true });
    calls.push(players[1].seek());
    await world.run(10_000);
    expect(calls.map(({ last }) => last.type)).to.eql(['waiting', 'waiting']);
    calls[1].link.close();
    await ban(world.db, (await playerNamed(world.db, 'Ann')).id, world.network.now());
    const cats = players[2].seek();
    await world.run(10_000);
    expect([calls[0].isClosed, calls[0].last.type, cats.last.type]).to.eql([
      true,
      'waiting',
      'waiting',
    ]);
  });

  it('makes whoever keeps leaving wait longer each time, and not their opponents', async () => {
    const { world, players } = await strangers();
    const heldMinutes = async () => {
      const calls = [players[0].seek('lines'), players[1].seek('chains')];
      await world.until(() => calls.every(({ last }) => last));
      return calls.map(({ last }) => Math.round(last.heldMs / 60_000));
    };
    const ways = {
      async absent() {
        await untilPaired(players);
        const device = players[0].enter(hopeless);
        await world.until(() => device.client.refusal);
      },
      async givingUp() {
        const devices = await meet(players, [hopeless, hopeless]);
        devices[1].match.resign();
        await untilFiled(world, devices);
      },
    };
    const waits = [];
    for (const leave of [ways.absent, ways.givingUp, ways.givingUp, ways.absent]) {
      await leave();
      await world.run(100);
      waits.push(await heldMinutes());
    }
    expect(waits).to.eql([
      [0, 0],
      [0, 0],
      [0, 1],
      [0, 2],
    ]);
    const began = world.network.time;
    await untilPaired(players);
    expect(world.network.time - began).to.be.above(115_000);
  });
});
