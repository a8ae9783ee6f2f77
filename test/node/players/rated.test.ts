import { it } from 'node:test';
import { expect } from 'chai';
import { playOut } from '../../../src/engine/history/replay.ts';
import { makeKey, watchKeyOf } from '../../../src/formats/online/keys.ts';
import { MatchSchema } from '../../../src/formats/online/players.ts';
import { parseReplayFile } from '../../../src/formats/stored/replay.ts';
import { checked } from '../../../src/formats/stored/schema.ts';
import { Device } from '../../netcode/device.ts';
import {
  beat,
  filedBy,
  hopeless,
  meet,
  resultOf,
  steady,
  strangers,
  untilFiled,
  untilPaired,
} from '../../netcode/scenes.ts';
import { describeOnBoth } from '../../support/databases.ts';

const tallies = async (players, game = 'lines') =>
  (await Promise.all(players.map((each) => each.rating(game)))).map(
    ({ rating, matches }) => `${rating} in ${matches}`,
  );

/** What one match does to two newcomers. */
const ONE_MATCH = ['1741 in 1', '1259 in 1'];
const UNRATED = ['1500 in 0', '1500 in 0'];

describeOnBoth('a rated match', () => {
  it('is played by League rules to two rounds, and changes both ratings once', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players);
    const { head } = devices[0].match;
    expect(head.setup.end).to.eql({ kind: 'rounds', wins: 2 });
    expect(head.setup.seats.map(({ preset }) => preset)).to.eql(['league', 'league']);
    expect(devices[0].client.members.map(({ name }) => name)).to.have.members(['Ann', 'Ben']);
    await world.until(() => resultOf(devices[0]));
    // It is there as soon as anyone has heard the result.
    const match = checked(MatchSchema, await world.server.ask(`matches/${head.id}`));
    expect(match.players).to.have.deep.members([
      {
        name: 'Ann',
        place: 1,
        score: 2,
        rating: { rating: 1741, change: 241, isProvisional: true },
      },
      {
        name: 'Ben',
        place: 2,
        score: 0,
        rating: { rating: 1259, change: -241, isProvisional: true },
      },
    ]);
    await untilFiled(world, devices);
    await world.until(() => devices[1].me.rating.rating === 1259);
    expect(await tallies(players)).to.eql(ONE_MATCH);
    expect(await tallies(players, 'chains')).to.eql(UNRATED);

    const replay = parseReplayFile(
      JSON.stringify(await world.server.ask(`matches/${head.id}/replay`)),
    );
    expect(replay.variant.entrants.map(({ name }) => name)).to.eql(
      match.players.map(({ name }) => name),
    );
    expect(playOut(replay)).to.eql(playOut(devices[1].records.get(1).replay));
  });

  it('is played in Chains too, and again when both ask for a rematch', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players, [steady, hopeless], 'chains');
    await untilFiled(world, devices);
    devices[1].ready();
    await world.run(20_000);
    expect(devices[1].me.match).to.equal(null);
    devices[0].ready();
    await untilFiled(world, devices, 2);
    expect((await players[0].rating('chains')).wins).to.equal(2);
    const history = await world.server.ask('players/Ann/history');
    expect(history.chains.map(([, rating]) => rating)).to.eql([
      1741,
      (await players[0].rating('chains')).rating,
    ]);
    expect(history.lines).to.eql([]);
  });

  it('has no host, and lets nobody change its terms or their name', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players, [steady, steady]);
    const before = structuredClone([devices[0].client.room, devices[0].client.members]);
    for (const device of devices) {
      device.send({ type: 'change', terms: { to: 1 } });
      device.send({ type: 'choose', choices: { name: 'Cat', handicap: 25 } });
      device.send({ type: 'lock', isLocked: false });
      device.send({ type: 'remove', member: 3 - device.me.id });
      device.send({ type: 'addBot', game: 'lines', level: 1 });
    }
    await world.run(2000);
    expect([devices[0].client.room, devices[0].client.members]).to.eql(before);
    expect(devices[0].client.you.code).to.equal(undefined);
  });

  it('gives no seat to someone who has its key but not a player’s secret', async () => {
    const { world, players } = await strangers();
    await untilPaired(players);
    const intruder = new Device(world, {
      choices: {},
      key: players[0].call.last.key,
      secret: makeKey(),
    });
    world.devices.push(intruder);
    await world.until(() => intruder.client.refusal);
    expect(intruder.client.refusal).to.equal('locked');
  });

  it('is lost by whoever is away for 30 s in all, and a pause is no different', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players, [steady, steady]);
    devices[1].match.pause(true);
    await world.run(20_000);
    devices[1].match.pause(false);
    await world.run(4000);
    devices[1].close();
    await world.until(() => resultOf(devices[0]), 13_000);
    expect(await tallies(players)).to.eql(ONE_MATCH);
    devices[1].reload();
    await untilFiled(world, devices);
    expect(filedBy(devices[1])).to.equal('2 lost away');
    expect(
      devices[1].records.get(1).record.variant.entrants.map(({ name }) => name),
    ).to.have.members(['Ann', 'Ben']);
  });

  it('is lost by whoever keeps going and coming, however briefly, and costs the other nothing', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players, [steady, steady]);
    devices[0].client.setHidden(true);
    await world.run(500);
    devices[0].client.setHidden(false);
    await world.run(3000);
    for (let seconds = 0; seconds < 32; seconds++) {
      for (const presence of ['away', 'here'])
        devices[1].send({ type: 'presence', match: 1, presence });
      await world.run(1000);
    }
    await untilFiled(world, devices);
    expect(devices.map((each) => filedBy(each))).to.eql(['1 finished', '2 lost away']);
  });

  it('cannot be turned down by whoever comes first, and lets the other into a full server', async () => {
    const { world, players } = await strangers();
    await untilPaired(players);
    const first = players[0].enter(steady);
    await world.until(() => first.me);
    first.send({ type: 'ready', revision: null });
    await world.run(500);
    players[1].enter(steady).isSpare = true;
    await world.until(() => first.match, 2000);
  });

  it('blames whoever kept the other waiting, though they come just after the other has given up', async () => {
    const { world, players } = await strangers();
    await untilPaired(players);
    const punctual = players[0].enter(steady);
    await world.run(10_000);
    punctual.close();
    await world.run(500);
    const late = players[1].enter(steady);
    await world.until(() => late.client.refusal);
    expect(late.client.refusal).to.equal('missed');
  });

  it('counts for nothing, against nobody, after the server has been away for minutes', async () => {
    for (const hasBegun of [true, false]) {
      const { world, players } = await strangers();
      await (hasBegun ? meet(players, [steady, steady]) : untilPaired(players));
      world.killServer();
      for (const device of world.devices) device.close();
      world.network.time += 180_000;
      world.startServer();
      const alone = players[1].enter(steady);
      await world.run(60_000);
      expect(hasBegun ? resultOf(alone).places : alone.client.refusal).to.equal(
        hasBegun ? null : 'calledOff',
      );
      expect(await tallies(players)).to.eql(UNRATED);
      expect(await world.db.selectFrom('players').select('leaves').execute()).to.eql([
        { leaves: 0 },
        { leaves: 0 },
      ]);
    }
  });

  it('counts for nothing if it is left before a piece has locked', async () => {
    const { world, players } = await strangers();
    await untilPaired(players);
    const devices = players.map((each) => each.enter(steady));
    await world.until(() => devices[1].match?.state);
    devices[1].match.resign();
    await world.until(() => resultOf(devices[0]));
    expect(await tallies(players)).to.eql(UNRATED);
    expect((await world.server.ask('players/Ann/matches')).items).to.eql([]);
  });

  it('is called off if one of the two does not come', async () => {
    const { world, players } = await strangers();
    await untilPaired(players);
    const first = players[0].enter(steady);
    await world.until(() => first.client.refusal, 17_000);
    const late = players[1].enter(steady);
    await world.until(() => late.client.refusal);
    expect([first.client.refusal, late.client.refusal]).to.eql(['calledOff', 'missed']);
    expect(await tallies(players)).to.eql(UNRATED);
  });

  it('is rated once if the server is killed as it ends, before or after the commit', async () => {
    for (const isCommitted of [false, true]) {
      const { world, players } = await strangers();
      const devices = await meet(players);
      world.database = isCommitted ? 'mute' : 'down';
      devices[1].match.resign();
      await world.run(1200);
      world.database = 'up';
      expect(resultOf(devices[0])).to.equal(null);
      expect(await tallies(players)).to.eql(isCommitted ? ONE_MATCH : UNRATED);
      world.killServer();
      world.startServer();
      await untilFiled(world, devices);
      expect(await tallies(players)).to.eql(ONE_MATCH);
    }
  });

  it('is rated once if the database is down as it ends, and then loses the answers to its commits', async () => {
    const { world, players } = await strangers();
    const devices = await meet(players, [steady, steady]);
    world.database = 'down';
    devices[1].match.resign();
    await world.run(10_000);
    expect(resultOf(devices[0])).to.equal(null);
    world.database = 'mute';
    await world.run(2000);
    world.database = 'up';
    await untilFiled(world, devices);
    expect(await tallies(players)).to.eql(ONE_MATCH);
    expect(await world.db.selectFrom('players').select('leaves').execute()).to.have.deep.members([
      { leaves: 0 },
      { leaves: 1 },
    ]);
  });

  it('stops changing the ratings of two who only meet each other, until they have met others', async () => {
    const { world, players } = await strangers(['Ann', 'Ben', 'Cat']);
    const [ann, ben, cat] = players;
    const win = async (pair) => {
      const devices = await meet(pair, [hopeless, hopeless]);
      devices[1].match.resign();
      await untilFiled(world, devices);
      for (const device of devices) device.close();
      await world.db.updateTable('players').set({ leaves: 0 }).execute();
      return (await world.server.ask(`matches/${devices[0].match.head.id}`)).unrated;
    };
    for (let count = 0; count < 8; count++) expect(await win([ann, ben])).to.equal(undefined);
    const before = await tallies([ann, ben]);
    expect(await win([ann, ben])).to.equal('sameOpponent');
    expect(await tallies([ann, ben])).to.eql(before);
    for (let count = 0; count < 3; count++) await win([ann, cat]);
    // Ben has still met nobody else.
    expect(await win([ann, ben])).to.equal('sameOpponent');
    for (let count = 0; count < 3; count++) await win([ben, cat]);
    await win([ann, cat]);
    expect(await win([ann, ben])).to.equal(undefined);
  });

  it('can be watched, the one between the stronger players first', async () => {
    const { world, players } = await strangers(['Ann', 'Ben', 'Cat', 'Dan']);
    const [ann, ben, cat, dan] = players;
    expect(await world.server.ask('tv')).to.eql({ key: null, last: null });
    await beat([ann, ben]);
    const last = await beat([cat, dan]);
    await meet([ben, dan], [steady, steady]);
    const best = await meet([ann, cat], [steady, steady]);
    await world.run(1500);
    const tv = await world.server.ask('tv');
    expect(tv).to.eql({ key: watchKeyOf(ann.call.last.key), last });
    const watcher = new Device(world, { watchKey: tv.key });
    world.devices.push(watcher);
    await world.until(() => watcher.match);
    expect(watcher.match.head.id).to.equal(best[0].match.head.id);
    best[0].match.resign();
    await world.run(1500);
    expect((await world.server.ask('tv')).key).to.equal(watchKeyOf(ben.call.last.key));
  });
});
