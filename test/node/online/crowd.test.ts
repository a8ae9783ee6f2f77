import { describe, it } from 'node:test';
import { expect } from 'chai';
import { scripted } from '../../netcode/device.ts';
import {
  filedBy,
  hopeless,
  match,
  resultOf,
  room,
  steady,
  untilFiled,
} from '../../netcode/scenes.ts';

describe('a match of three or more', () => {
  it('waits for the host to start it, and whoever is not Ready watches', async () => {
    const { world, players } = await room([steady, hopeless, () => scripted(8), steady]);
    const [host, , third, idle] = players;
    for (const player of players.slice(0, 3)) player.ready();
    third.send({ type: 'start', revision: 0 });
    await world.run(2000);
    expect(host.match).to.equal(undefined);
    await world.start(players.slice(0, 3));
    await untilFiled(world, players.slice(0, 3));
    expect(players.map((each) => filedBy(each))).to.eql([
      '1 finished',
      '3 lost',
      '2 lost',
      undefined,
    ]);
    await world.until(() => host.me.played === 1);
    expect(host.client.members.map(({ points }) => points)).to.eql([2, 0, 1, 0]);
    expect([idle.match.seat, resultOf(idle).places]).to.eql([null, [1, 3, 2]]);
  });

  it('waits for nobody: an absent well stands, takes attacks, and is out after 20 seconds', async () => {
    const { world, players } = await match([() => scripted(Infinity, 2), steady, steady]);
    const [host, , absent] = players;
    host.match.aimAt(2);
    absent.close();
    await world.run(3000);
    const { game } = host.match.runner;
    const { field, piece } = structuredClone(game.players[2]);
    const { tick } = host.player;
    await world.run(15_000);
    expect(game.players[2]).to.deep.include({ field, piece, outcome: null });
    expect(game.match.garbage[2].incoming).not.to.eql([]);
    expect(host.player.tick - tick).to.be.closeTo(900, 5);
    await world.run(3000);
    expect([game.players[2].outcome, host.match.state.seats[2].exit]).to.eql(['lost', 'away']);
  });

  it('gives a player who comes back their well as it stood', async () => {
    const { world, players } = await match([steady, steady, steady]);
    const [host, guest] = players;
    guest.client.setHidden(true);
    await world.run(500);
    const { pieces } = guest.player;
    await world.run(10_000);
    expect([guest.player.pieces, guest.player.isAway]).to.eql([pieces, true]);
    guest.client.setHidden(false);
    await world.run(4000);
    expect(host.match.runner.game.players[1].pieces).to.be.above(pieces + 1);
    expect(guest.player.tick).to.be.closeTo(host.player.tick, 5);
  });

  it('ends when everybody has gone, however many rounds it has', async () => {
    const { world, players } = await match([steady, steady, steady], { terms: { to: 3 } });
    const watcher = world.watch();
    for (const player of players) player.close();
    await world.until(() => resultOf(watcher), 60_000);
    expect(watcher.match.state.seats.map(({ exit }) => exit)).to.eql(['away', 'away', 'away']);
  });

  it('ends when those who drew its last round leave before it is played again', async () => {
    const { world, players } = await room([hopeless, () => scripted(3), () => scripted(3)]);
    await world.start();
    await world.until(() => players[0].match.runner.game.match.endTick !== null);
    for (const player of players.slice(1)) player.match.resign();
    await untilFiled(world, players);
    expect(players[0].match.runner.game.match.round).to.be.at.most(1);
  });

  it('sends a player’s attacks to the well that they have tapped', async () => {
    const { world, players } = await match([() => scripted(Infinity, 4), steady, steady, steady]);
    const [host] = players;
    host.match.aimAt(3);
    const sentTo = (seat) => host.match.runner.game.match.garbage[0].exchanges[seat].sent.length;
    await world.until(() => sentTo(3) > 0);
    const before = [sentTo(1), sentTo(2)];
    await world.until(() => sentTo(3) >= 4);
    expect([sentTo(1), sentTo(2)]).to.eql(before);
  });

  it('spreads attacks over everyone by default', async () => {
    // Attacks by the others would count towards who has been attacked least.
    const slow = () => scripted(Infinity, 300);
    const { world, players } = await match([() => scripted(Infinity, 4), slow, slow, slow]);
    const { exchanges } = players[0].match.runner.game.match.garbage[0];
    await world.until(() => exchanges.flatMap(({ sent }) => sent).length >= 9);
    expect(exchanges.slice(1).map(({ sent }) => sent.length > 0)).to.eql([true, true, true]);
  });

  it('is not left to bots for ever once everybody has gone', async () => {
    const { world, players } = await room([hopeless]);
    for (const game of ['lines', 'lines']) players[0].send({ type: 'addBot', game, level: 3 });
    await world.start();
    players[0].close();
    await world.run(62_000);
    expect((await world.stored(1)).parts[0].checkpoint.result.places).to.eql([3, 1, 1]);
  });

  it('is not drawn for ever by two bots that are alike, and the host can end it when only bots are left', async () => {
    const { world, players } = await room([hopeless]);
    const [host] = players;
    for (let count = 0; count < 2; count++) host.send({ type: 'addBot', game: 'lines', level: 4 });
    await world.start();
    host.send({ type: 'finish' });
    await world.until(() => host.match.knockedOut.length === 1);
    const [, one, other] = host.match.wells.copies.map(
      ({ log }) => log.entries().next().value.tick,
    );
    expect(other).to.equal(one + 1);
    expect(host.match.head.variant.entrants.map(({ name }) => name)).to.eql(['', '', 'B']);
    host.send({ type: 'finish' });
    await untilFiled(world, players);
    expect(resultOf(host).places).to.eql([3, 1, 1]);
  });
});

describe('a race', () => {
  it('gives everyone the same pieces, and places them by time and then by what is left', async () => {
    const hands = [() => scripted(Infinity, 6), () => scripted(Infinity, 2), hopeless];
    const { world, players } = await match(hands, { terms: { way: 'race', race: 'sprint' } });
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['2 finished', '1 finished', '3 lost']);
    const [slower, quicker] = players.map(({ records }) => records.get(1));
    expect(slower.record.pieces).to.equal(quicker.record.pieces);
    expect(quicker.replay.ticks).to.equal(slower.record.ticks).and.be.above(quicker.record.ticks);
  });

  it('is won by a claim, even against someone who was ahead', async () => {
    const { world, players } = await match([steady, () => scripted(Infinity, 2)], {
      terms: { way: 'race', race: 'ultra' },
    });
    const [host, guest] = players;
    await world.run(5000);
    guest.close();
    await world.run(63_000);
    host.match.claim();
    await untilFiled(world, [host]);
    const [own, other] = host.match.runner.game.players;
    expect([resultOf(host).places, other.score > own.score]).to.eql([[1, 2], true]);
  });

  it('goes on for whoever is left, until the host ends it', async () => {
    const { world, players } = await match([steady, steady], {
      terms: { way: 'race', race: 'sprint' },
    });
    const [host, guest] = players;
    guest.match.resign();
    await world.until(() => host.player.counts.lines > 0);
    await world.run(500);
    host.send({ type: 'finish' });
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['1 lost', '2 lost left']);
  });
});
