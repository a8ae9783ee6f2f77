import { describe, it } from 'node:test';
import { expect } from 'chai';
import { pair, scoreDuel } from '../../../server/rooms/standings.ts';
import { scripted } from '../../netcode/device.ts';
import { filedBy, hopeless, room, steady, untilFiled } from '../../netcode/scenes.ts';

const TOURNAMENT = { terms: { way: 'tournament', minutes: 5 } };

const member = (id, points, lastRival = 0, more = {}) => ({
  id,
  level: 0,
  tournament: { points, streak: 0, lastRival, freeAt: id },
  ...more,
});
const pairsOf = (free, mayRepeat = false) =>
  pair(free, mayRepeat).map((two) => two.map(({ id }) => id));

describe('a tournament', () => {
  it('pairs whoever has waited longest with the nearest in the standings', () => {
    const free = [member(1, 8), member(2, 0), member(3, 2), member(4, 6), member(5, 20)];
    expect(pairsOf(free)).to.eql([
      [1, 4],
      [2, 3],
    ]);
  });

  it('does not pair last opponents unless there is nobody else, nor two bots', () => {
    const rivals = [member(1, 4, 2), member(2, 4, 1)];
    expect([pairsOf([...rivals, member(3, 0)]), pairsOf(rivals), pairsOf(rivals, true)]).to.eql([
      [[1, 3]],
      [],
      [[1, 2]],
    ]);
    const bots = [1, 2].map((id) => member(id, 0, 0, { level: 1 }));
    expect(pairsOf([...bots, member(3, 9)])).to.eql([[1, 3]]);
  });

  it('gives 2 points for a win, and 4 after two wins running', () => {
    const player = member(1, 0);
    const points = [true, true, true, true, false, true].map((hasWon) => {
      scoreDuel(player, hasWon);
      return player.tournament.points;
    });
    expect(points).to.eql([2, 4, 8, 12, 12, 14]);
  });

  it('takes in a latecomer, goes on through a restart, and adds to the evening when it ends', async () => {
    const { world, players } = await room([steady, hopeless], TOURNAMENT);
    const [host] = players;
    await world.start();
    const watcher = world.watch();
    const late = await world.join({ hands: () => scripted(5) });
    late.ready();
    await world.until(() => late.records.size === 1);
    expect(watcher.match.head.members).to.include(late.me.id);
    world.killServer();
    world.startServer();
    await world.until(() => host.me.tournament.points >= 8);
    host.send({ type: 'finish' });
    await world.until(() => host.client.room.tournament.isOver);
    const { members } = host.client;
    expect(members.map(({ played, isReady, match }) => [played, isReady, match])).to.eql(
      Array(3).fill([1, false, null]),
    );
    expect(members[0]).to.include({ points: 2, wins: 1 });
    expect([...host.records.keys()].map((number) => filedBy(host, number)))
      .to.include('1 finished')
      .and.not.include('2 lost');
  });

  it('keeps pairing one person with two bots, and keeps their points when they leave and come back', async () => {
    const { world, players } = await room([hopeless], TOURNAMENT);
    const [host] = players;
    for (const level of [2, 3]) host.send({ type: 'addBot', game: 'lines', level });
    await world.start();
    await world.until(() => host.records.size === 3 && host.client.you.owed.length === 0);
    host.send({ type: 'leave' });
    await world.run(3000);
    host.reload();
    await world.until(() => host.me);
    expect(host.me).to.deep.include({
      id: 1,
      isSeated: true,
      tournament: { points: 0, streak: 0 },
    });
  });

  it('ends by itself when its time is up', async () => {
    const { world, players } = await room([steady, hopeless], TOURNAMENT);
    const [host] = players;
    await world.start();
    await untilFiled(world, players);
    world.network.time += 5 * 60_000;
    await world.until(() => host.client.room.tournament.isOver);
    expect(host.client.members.map(({ tournament: { points, place } }) => [points, place])).to.eql([
      [2, 1],
      [0, 2],
    ]);
    expect(host.client.room.tournament.winners).to.eql([{ id: 1, name: '', level: 0 }]);
  });

  it('allows each player 30 seconds of absence in a duel, and pairs them no more after that', async () => {
    const { world, players } = await room([steady, steady], TOURNAMENT);
    const [host, guest] = players;
    await world.start();
    await world.run(2000);
    guest.match.pause(true);
    await world.run(20_000);
    guest.match.pause(false);
    await world.run(5000);
    guest.match.pause(true);
    await world.run(7000);
    expect(host.match.state.result).to.equal(null);
    await world.run(3000);
    expect(players.map((each) => filedBy(each))).to.eql(['1 finished', '2 lost away']);
    await world.run(10_000);
    expect([guest.me.isReady, host.me.match]).to.eql([false, null]);
  });
});
