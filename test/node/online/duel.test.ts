import { it } from 'node:test';
import { expect } from 'chai';
import { makeKey } from '../../../src/formats/online/keys.ts';
import {
  filedBy,
  hopeless,
  match,
  resultOf,
  room,
  steady,
  untilFiled,
} from '../../netcode/scenes.ts';
import { describeOnBoth } from '../../support/databases.ts';

const DAY_MS = 24 * 3_600_000;

describeOnBoth('a duel', () => {
  it('starts when both are Ready, and gives each the same result', async () => {
    const { world, players } = await room([steady, hopeless]);
    for (const player of players) player.ready();
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['1 finished', '2 lost']);
    await world.until(() => players[1].client.you.owed.length === 0 && players[0].me.points === 1);
    expect(players.map(({ me }) => [me.points, me.wins, me.isReady])).to.eql([
      [1, 1, false],
      [0, 0, false],
    ]);
  });

  it('stops both wells while one pauses, and goes on after a countdown', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    guest.match.pause(true);
    await world.run(1000);
    const ticks = players.map(({ player }) => player.tick);
    await world.run(5000);
    expect(players.map(({ player }) => player.tick)).to.eql(ticks);
    expect([host.match.state.seats[1].presence, host.match.state.hold.seconds]).to.eql([
      'paused',
      5,
    ]);
    guest.match.pause(false);
    await world.until(() => host.match.runner.status === 'ready');
    await world.until(() => players.every(({ player }, seat) => player.tick > ticks[seat]), 3000);
  });

  it('has one winner when one claims it and goes, and the other returns and claims it too', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    guest.close();
    await world.run(55_000);
    host.match.claim();
    await world.run(8000);
    expect(resultOf(host)).to.equal(null);
    host.match.claim();
    await untilFiled(world, [host]);
    host.close();
    guest.reload();
    await untilFiled(world, [guest]);
    await world.run(61_000);
    guest.match.claim();
    await world.run(500);
    expect(players.map((each) => filedBy(each))).to.eql(['1 finished', '2 lost away']);
    expect((await world.stored(1)).parts[0].checkpoint.result.places).to.eql([1, 2]);
  });

  it('has one loser when one leaves while the other is away, who is told so on returning', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    guest.close();
    await world.run(4000);
    host.match.resign();
    await untilFiled(world, [host]);
    host.close();
    guest.reload();
    guest.send({ type: 'resign', match: 1 });
    await untilFiled(world, [guest]);
    expect(players.map((each) => filedBy(each))).to.eql(['2 lost left', '1 finished']);
  });

  it('keeps a result for a week, through later matches and a restart', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    guest.close();
    host.match.resign();
    await untilFiled(world, [host]);
    host.send({ type: 'addBot', game: 'lines', level: 1 });
    host.ready();
    await world.until(() => host.match.head.number === 2 && host.player?.pieces > 0);
    host.close();
    await world.run(3000);
    world.killServer();
    world.network.time += 6 * DAY_MS;
    world.startServer();
    guest.reload();
    await untilFiled(world, [guest]);
    expect(filedBy(guest)).to.equal('1 finished');

    guest.close();
    await world.run(62_000);
    world.network.time += 2 * DAY_MS;
    await world.run(100);
    guest.reload();
    await world.until(() => guest.client.refusal);
    expect(guest.client.refusal).to.equal('noRoom');
    for (const table of ['rooms', 'matches', 'match_parts'])
      expect(await world.db.selectFrom(table).selectAll().execute(), table).to.eql([]);
  });

  it('counts for nothing if it is left in the countdown', async () => {
    const { world, players } = await room([steady, steady]);
    for (const player of players) player.ready();
    await world.until(() => players[1].match?.runner.status === 'ready');
    players[1].match.resign();
    await world.until(() => players.every(resultOf));
    await world.run(1000);
    for (const { records, me, match: ended } of players)
      expect([records.size, me.played, ended.state.result.places]).to.eql([0, 0, null]);
  });

  it('is called off after three drawn rounds, as between two players who do nothing', async () => {
    const { world, players } = await room([hopeless, hopeless]);
    await world.start();
    await world.until(() => players.every(resultOf));
    expect([resultOf(players[0]).places, players[0].match.runner.game.match.round]).to.eql([
      null,
      3,
    ]);
  });

  it('goes on after the server is killed, with no move lost', async () => {
    const { world, players } = await match([steady, steady]);
    // Nothing is stored from here on, so the clients must send it all again.
    world.server.writeMs = 1e9;
    await world.run(1200);
    world.killServer();
    await world.run(4000);
    const logs = players.map(({ match: { wells, seat } }) => wells.recording.logs[seat]);
    const ticks = players.map(({ player }) => player.tick);
    world.startServer();
    await world.until(() => players.every(({ player }, seat) => player.tick > ticks[seat] + 60));
    const heard = players[0].match.wells.copies;
    expect(logs.map((log, seat) => heard[seat].log.startsWith(log))).to.eql([true, true]);
    expect(world.fouls).to.eql([]);
  });

  it('blames nobody for a stall of the server', async () => {
    const { world, players } = await match([steady, steady, steady]);
    world.server.isStalled = true;
    await world.run(2500);
    world.server.isStalled = false;
    await world.run(6000);
    expect(players.map(({ match: { runner } }) => runner.status)).to.eql([
      'playing',
      'playing',
      'playing',
    ]);
    expect(players[0].match.state.seats.map(({ turn }) => turn)).to.eql([0, 0, 0]);
    expect(world.fouls).to.eql([]);
  });

  it('blames nobody for a stall in the countdown, or for a slow database', async () => {
    const { world, players } = await room([steady, steady]);
    for (const player of players) player.ready();
    await world.until(() => players[1].match?.runner.status === 'ready');
    world.server.isStalled = true;
    await world.run(2000);
    world.server.isStalled = false;
    await world.run(8000);
    world.server.writeMs = 2800;
    await world.run(40_000);
    world.server.writeMs = 0;
    await world.run(4000);
    const { tick } = players[0].player;
    await world.until(() => players[0].player.tick > tick + 120);
    expect([world.fouls, resultOf(players[0])]).to.eql([[], null]);
  });

  it('does not take a connection that has become slow for a slow clock', async () => {
    const { world, players } = await match([steady, steady]);
    Object.assign(world.network, { leastMs: 850, mostMs: 850 });
    for (let stops = 0; stops < 5; stops++) {
      await world.run(7000);
      players[1].client.setHidden(true);
      await world.run(2500);
      players[1].client.setHidden(false);
    }
    expect([world.fouls, resultOf(players[0])]).to.eql([[], null]);
  });

  it('does not grow in the database while it stands still, however often a player stops and starts', async () => {
    const { world, players } = await match([steady, steady]);
    const parts = async () =>
      (await world.db.selectFrom('match_parts').selectAll().execute()).length;
    players[1].match.pause(true);
    await world.run(1000);
    const before = await parts();
    for (let count = 0; count < 50; count++) {
      players[1].match.pause(count % 2 === 1);
      await world.run(200);
    }
    expect(await parts()).to.be.at.most(before + 2);
  });

  it('gives a reloaded page its moves back, and offers a second tab the seat', async () => {
    const { world, players } = await match([steady, steady]);
    const [, guest] = players;
    const { pieces } = guest.player;
    await world.run(500);
    guest.reload();
    await world.until(() => guest.match?.runner.status === 'playing');
    expect(guest.player.pieces).to.be.at.least(pieces).and.above(0);

    const second = await world.join({ secret: guest.secret, tab: makeKey() });
    expect([second.client.refusal, guest.client.refusal]).to.eql(['elsewhere', undefined]);
    second.takesOver = true;
    second.reload();
    await world.until(() => second.match?.runner.status === 'playing');
    expect([second.match.seat, guest.client.refusal]).to.eql([1, 'elsewhere']);
  });

  it('is seen by watchers while the host is away, who are told who left', async () => {
    const { world, players } = await match([steady, steady]);
    const [host, guest] = players;
    host.close();
    await world.run(4000);
    const watcher = world.watch();
    await world.until(() => watcher.match?.delay === null);
    expect(watcher.match.runner.game.players[1]).to.eql(guest.player);
    expect(watcher.match.state.seats.map(({ presence }) => presence)).to.eql(['away', 'here']);
    guest.match.resign();
    await world.until(() => resultOf(watcher));
    expect([resultOf(watcher).places, watcher.match.state.seats[1].exit]).to.eql([[1, 2], 'left']);
  });
});
