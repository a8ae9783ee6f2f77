import { expect } from 'chai';
import { playOut } from '../../../src/engine/history/replay.ts';
import { bestsIn, bestTwoLike } from '../../../src/storage/records/bests.ts';
import {
  deleteGame,
  listMatches,
  listRecords,
  withReplays,
} from '../../../src/storage/records/records.ts';
import { standingIn, standingsIn } from '../../../src/storage/records/standings.ts';
import { replayAt } from '../../../src/storage/replays.ts';
import { newSave, played } from '../../support/sample-saves.ts';
import { imported, moveOut } from './backup-steps.ts';
import { playing, raw, replace, useEmptyStorage } from './harness.ts';

const scoresOf = (records) => records.map(({ score }) => score);

async function finishGames(scores, name = 'lines/ultra') {
  const records = [];
  for (const score of scores) {
    const save = newSave(name, `g${score}`);
    save.game.players[0].score = score;
    records.push(await playing(save).finish());
  }
  return records;
}

const range = (count) => Array.from({ length: count }, (_, at) => at);

describe('finished games', () => {
  useEmptyStorage();

  it('leave a record and a replay that plays out the same, and no save', async () => {
    const game = playing(played(newSave('chains/endless'), 50));
    await game.write();
    played(game.save, 3000);
    await game.finish();
    const [record, ...others] = await withReplays(await listRecords('chains', 'endless'));
    const { score } = game.save.game.players[0];
    expect(record).to.include({ outcome: 'lost', score, presses: 3, hasReplay: true });
    expect([others, await raw.keys('save:')]).to.eql([[], []]);
    // An address from an earlier release has only the game's id.
    for (const id of [record.id, 'first'])
      expect(playOut(await replayAt({ id }))).to.deep.equal(game.save.game);
  });

  it('have a best for each length, rule set and source of pieces', async () => {
    const games = [
      [900, { lines: 20 }],
      [800, { lines: 20 }],
      [700, { preset: 'league' }],
      [600, { seed: 20270101 }, { beat: null }],
      [500, { seed: 20270102 }, { beat: null }],
      [400, { seed: 77 }, { beat: null }],
    ];
    for (const [tick, choices, challenge = null] of games) {
      const save = newSave('lines/sprint', `g${tick}`, choices);
      Object.assign(save.game.players[0], { tick, outcome: 'finished' });
      save.game.players[0].counts.lines = 40;
      save.run.challenge = challenge;
      await playing(save).finish();
    }
    const bests = await bestsIn('lines', await standingsIn('lines'));
    expect(
      bests
        .filter(({ mode }) => mode === 'sprint')
        .map(({ options, source, record }) => [options, source, record?.ticks]),
    ).to.have.deep.members([
      [{}, undefined, undefined],
      [{ lines: 20 }, undefined, 800],
      [{ rules: 1 }, undefined, 700],
      [{}, 'daily', 500],
      [{}, 'challenge', 400],
    ]);
  });

  it('note the rounds of a match, and that it was given up', async () => {
    const save = newSave('lines/versus');
    save.game.match.wins = [1, 0];
    await playing(save).finish();
    expect((await listMatches())[0]).to.deep.include({
      outcome: 'lost',
      wins: [1, 0],
      wasGivenUp: true,
    });
  });

  it('keep every replay until the player deletes its game', async () => {
    const [first, second] = await finishGames(range(70));
    await deleteGame(second);
    const records = await withReplays(await listRecords('lines', 'ultra'));
    expect(records.filter(({ hasReplay }) => hasReplay)).to.have.length(69);
    expect((await replayAt(first)).variant.mode).to.equal('ultra');
    expect(await replayAt({ id: 'g1' }).catch(({ problem }) => problem.code)).to.equal(
      'noSuchReplay',
    );
  });

  it('are listed newest first whatever the clock says', async () => {
    await finishGames([2, 3]);
    replace(Date, 'now', () => 5);
    await finishGames([1]);
    expect(scoresOf(await listRecords('lines', 'ultra'))).to.eql([1, 3, 2]);
    expect(scoresOf(await listRecords('lines', 'ultra', 2))).to.eql([1, 3]);
  });

  for (const [patch, problem] of [
    [{ logs: [[1]] }, { code: 'damaged', where: 'logs.0' }],
    [{ logs: [Uint8Array.of(0xf0)] }, { code: 'cutShort' }],
    [{ version: 99 }, { code: 'newerVersion' }],
    [{ logs: [Uint8Array.of(14, 0)] }, { code: 'unsupported', name: 'move 14' }],
  ]) {
    it(`name the fault of a replay as ${problem.code}`, async () => {
      const [record] = await finishGames([1]);
      await raw.patch((await raw.keys('replay:'))[0], patch);
      expect(await replayAt(record).catch((error) => error.problem)).to.deep.equal(problem);
    });
  }
});

describe('the standing of a mode', () => {
  useEmptyStorage();

  const best = async (record) => scoresOf(await bestTwoLike(record));
  const standing = () => standingIn('lines', 'ultra');

  /** As it is when no summary is stored. */
  async function expectAsIfNew() {
    const kept = await standing();
    for (const key of await raw.keys('summary:')) await raw.delete(key);
    expect(kept).to.deep.equal(await standing());
  }

  it('follows games that end, are deleted and are imported', async () => {
    await finishGames([50, 1]);
    const earlier = await moveOut();
    const records = await finishGames([7, 30, 20, 5]);
    expect(await best(records[0])).to.eql([30, 20]);
    expect(await raw.keys('summary:')).to.have.length(1);
    await finishGames([25]);
    expect(await best(records[0])).to.eql([30, 25]);
    await deleteGame(records[1]);
    expect(await best(records[0])).to.eql([25, 20]);
    await imported(earlier);
    expect([await best(records[0]), (await standing()).games]).to.eql([[50, 25], 6]);
    await expectAsIfNew();
  });

  it('is not stored if a game was deleted while it was worked out', async () => {
    const records = await finishGames(range(450));
    const { getAll } = IDBObjectStore.prototype;
    const undo = replace(IDBObjectStore.prototype, 'getAll', function (range, count) {
      if (range.lower.includes('.g199~')) void (undo(), deleteGame(records[0]));
      return getAll.call(this, range, count);
    });
    await standing();
    expect((await standing()).games).to.equal(449);
  });

  it('reads as few records among 300 as among 30', async () => {
    const { getAll } = IDBObjectStore.prototype;
    const readsAmong = async (count) => {
      await raw.clear();
      const [record] = await finishGames(range(count));
      await standing();
      await finishGames([999]);
      let values = 0;
      const undo = replace(IDBObjectStore.prototype, 'getAll', function (...args) {
        const request = getAll.apply(this, args);
        request.addEventListener('success', () => (values += request.result.length));
        return request;
      });
      expect(await best(record)).to.eql([999, count - 1]);
      undo();
      return values;
    };
    expect(await readsAmong(300)).to.equal(await readsAmong(30));
  });

  it('outlives a damaged record and a newer one, and takes them in once they can be read', async () => {
    const [record] = await finishGames([9, 8, 3, 4]);
    const [bad, newer] = await raw.keys('record:');
    await raw.patch(bad, { score: -1 });
    await raw.patch(newer, { version: 99 });
    expect(await best(record)).to.eql([4, 3]);
    await raw.patch(newer, { version: 2 });
    expect(await best(record)).to.eql([8, 4]);
  });
});
