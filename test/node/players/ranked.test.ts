import { it } from 'node:test';
import { expect } from 'chai';
import { modeOf } from '../../../src/catalogue/catalogue.ts';
import { sliceOf } from '../../../src/engine/history/log-slice.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { RankingSchema } from '../../../src/formats/online/players.ts';
import { makeSlice } from '../../../src/formats/online/slices.ts';
import { RACE_NAMES, variantOfRace } from '../../../src/formats/online/terms.ts';
import { parseReplayFile } from '../../../src/formats/stored/replay.ts';
import { checked } from '../../../src/formats/stored/schema.ts';
import { byButtons, scripted } from '../../netcode/device.ts';
import { hopeless, strangers } from '../../netcode/scenes.ts';
import { describeOnBoth } from '../../support/databases.ts';
import { storeGame } from '../../support/results.ts';

const quick = () => scripted(Infinity, 2, { fields: 400, depth: 2 });
/** Scores a little, and tops out. */
const brief = () => scripted(25, 2);

const entriesOf = async (world, path) =>
  checked(RankingSchema, await world.server.ask(`rankings/${path}`)).items;

describeOnBoth('a ranked solo game', () => {
  it('is ranked in every race, with a replay that gives its result', async () => {
    const { world, players } = await strangers(['Ann']);
    for (const race of RACE_NAMES) {
      const { readsButtons } = modeOf(variantOfRace(race));
      const isTimed = race === 'sprint' || race === 'dig';
      const { call, runner } = await players[0].playRanked(
        race,
        isTimed ? quick : readsButtons ? () => byButtons(8) : brief,
      );
      expect(call.last.type, race).to.equal('ranked');
      const { tick, score } = runner.game.players[0];
      const [entry] = await entriesOf(world, race);
      expect(entry).to.include({
        place: 1,
        name: 'Ann',
        score: isTimed ? tick : score,
        match: call.last.id,
      });
      const file = await world.server.ask(`matches/${entry.match}/replay`);
      expect(playOut(parseReplayFile(JSON.stringify(file)))).to.eql(runner.game);
    }
  });

  it('starts Retro at the level that the player asks for', async () => {
    const { world, players } = await strangers(['Ann']);
    const { call } = await players[0].playRanked('retro', () => byButtons(8), 12);
    const file = await world.server.ask(`matches/${call.last.id}/replay`);
    expect(playOut(parseReplayFile(JSON.stringify(file))).players[0].level).to.equal(12);
  });

  it('is not ranked if its race is not finished', async () => {
    const { world, players } = await strangers(['Ann']);
    const { call } = await players[0].playRanked('sprint', hopeless);
    expect(call.last).to.eql({ type: 'unranked', reason: 'noResult' });
    expect(await entriesOf(world, 'sprint')).to.eql([]);
  });

  it('is not ranked after a pause, on a slow clock or on a fast one', async () => {
    const { world, players } = await strangers(['Ann']);
    for (const [rate, reason] of [
      [0, 'late'],
      [0.8, 'late'],
      [1.2, 'refused'],
    ]) {
      const game = await players[0].beginRanked('sprint', quick);
      await world.run(1000);
      game.rate = rate;
      await world.until(() => game.call.isClosed);
      expect(game.call.last, `at ${rate}`).to.eql({ type: 'unranked', reason });
    }
    expect(await entriesOf(world, 'sprint')).to.eql([]);
  });

  it('is not ranked if it was played first and handed in afterwards', async () => {
    const { world, players } = await strangers(['Ann']);
    const game = await players[0].beginRanked('sprint', quick);
    const { call, runner } = game;
    game.call = { send: () => undefined };
    // It is played out in no time at all, on the seed that was dealt.
    for (let time = 0; runner.status !== 'over'; time += 100) runner.advanceTo(time);
    const { tick, outcome } = runner.game.players[0];
    expect(outcome).to.equal('finished');
    const whole = {
      type: 'moves',
      slice: makeSlice(0, sliceOf(runner.recording.logs[0], tick, 0, Infinity)),
    };
    call.send(whole);
    const late = await players[0].rank('sprint');
    await world.run(7000);
    late.send(whole);
    await world.run(500);
    expect([call.last.reason, late.last.reason]).to.eql(['refused', 'late']);
    expect(await entriesOf(world, 'sprint')).to.eql([]);
  });

  it('is the player’s only one', async () => {
    const { world, players } = await strangers(['Ann']);
    const calls = [await players[0].rank('dig'), await players[0].rank('rush')];
    await world.run(200);
    expect(calls.map(({ last }) => last.type)).to.eql(['unranked', 'dealt']);
  });

  it('is kept while it is among the player’s ten best or twenty latest', async () => {
    const { world } = await strangers(['Ann']);
    const ticks = Array.from({ length: 40 }, (_, at) => 1000 + at);
    for (const each of ticks)
      await storeGame(world.db, 'Ann', 'dig', each, world.network.now() + each);
    const { items } = await world.server.ask('players/Ann/matches?limit=100');
    expect(items.map(({ players }) => players[0].score).reverse()).to.eql(ticks.toSpliced(10, 10));
    expect(await world.db.selectFrom('replays').select('result').execute()).to.have.length(30);
  });

  it('does not go on after a lost connection', async () => {
    const { world, players } = await strangers(['Ann']);
    const game = await players[0].beginRanked('ultra', brief);
    await world.run(2000);
    game.call.link.close();
    await world.until(() => game.runner.status === 'over');
    await world.run(500);
    expect(await entriesOf(world, 'ultra')).to.eql([]);
    expect(world.server.backend.rankedGames.count).to.equal(0);
  });

  it('is not held against the player when the server stalls, nor lost when the database is down', async () => {
    const { world, players } = await strangers(['Ann']);
    const game = await players[0].beginRanked('ultra', brief);
    await world.run(1000);
    world.server.isStalled = game.call.link.isCut = true;
    await world.run(3000);
    world.server.isStalled = game.call.link.isCut = false;
    world.database = 'down';
    await world.until(() => game.runner.status === 'over');
    const { beats } = game.call;
    await world.run(10_000);
    // So the client goes on waiting.
    expect(game.call.beats - beats).to.be.at.least(2);
    world.database = 'mute';
    await world.run(1000);
    world.database = 'up';
    await world.until(() => game.call.isClosed);
    expect(game.call.last.type).to.equal('ranked');
    expect((await world.server.ask('players/Ann/matches')).items).to.have.length(1);
  });
});
