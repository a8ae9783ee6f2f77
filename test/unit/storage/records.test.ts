import { expect } from 'chai';
import { playOut } from '../../../src/engine/history/replay.ts';
import { askToPersist } from '../../../src/storage/persistence.ts';
import { listRecords, readReplay } from '../../../src/storage/records/records.ts';

import { newSave, played } from '../formats/sample-saves.ts';
import { failTransactions, fill, openSlot, raw, replace, useEmptyStorage } from './harness.ts';

const idsOf = (records) => records.map(({ id }) => id);

async function finishGames(name, scores) {
  const { slot } = await openSlot(name);
  for (const [id, score] of Object.entries(scores)) {
    const save = newSave(name, id);
    save.game.players[0].score = score;
    await slot.finish(save);
  }
  slot.close();
}

describe('finished games', () => {
  useEmptyStorage();

  it('leave a record and a replay that plays out the same, and no save', async () => {
    const { slot } = await openSlot('chains/endless');
    const save = played(newSave('chains/endless'), 50);
    await slot.write(save);
    await slot.finish(played(save, 3000));
    const [record, ...others] = await listRecords();
    const { score } = save.game.players[0];
    expect(record).to.include({ id: 'first', outcome: 'lost', score, presses: 3, hasReplay: true });
    expect(others).to.deep.equal([]);
    expect(playOut(await readReplay('first'))).to.deep.equal(save.game);
    expect([...(await raw.keys('save:')), ...(await raw.keys('chunk:'))]).to.deep.equal([]);
  });

  it('keep their save, and write no record, if the replay does not fit', async () => {
    const { slot } = await openSlot();
    await slot.write(newSave());
    fill('replay:');
    await slot.finish(newSave());
    expect([await raw.keys('record:'), await raw.keys('save:')]).to.eql([[], ['save:lines/zen']]);
  });

  it('note the rounds of a match, and that it was given up', async () => {
    const save = newSave('lines/versus');
    save.game.match.wins = [1, 0];
    await (await openSlot()).slot.finish(save);
    const [record] = await listRecords();
    expect(record).to.deep.include({ outcome: 'lost', wins: [1, 0], wasGivenUp: true });
  });

  it('keep replays for the ten best of each table and the fifty latest', async () => {
    const games = (prefix, count, scoreOf) =>
      Object.fromEntries(Array.from({ length: count }, (_, i) => [prefix + i, scoreOf(i)]));
    await finishGames('chains/blitz', { only: 1 });
    await finishGames(
      'lines/ultra',
      games('ultra', 12, (i) => 100 + i),
    );
    await finishGames(
      'lines/zen',
      games('zen', 51, () => 999),
    );
    const records = await listRecords();
    expect(records).to.have.length(64);
    expect(idsOf(records.filter(({ hasReplay }) => !hasReplay))).to.deep.equal([
      'zen0',
      'ultra1',
      'ultra0',
    ]);
    expect(await readReplay('zen0')).to.equal(null);
  });

  it('are listed newest first whatever the clock says', async () => {
    await finishGames('lines/zen', { b: 1 });
    await finishGames('chains/zen', { c: 1 });
    replace(Date, 'now', () => 5);
    await finishGames('lines/zen', { a: 1 });
    expect(idsOf(await listRecords())).to.deep.equal(['a', 'c', 'b']);
  });

  it('outlive a damaged record, and a newer one, and leave both where they are', async () => {
    await finishGames('lines/ultra', { bad: 1, newer: 2, good: 3 });
    await raw.patch('record:bad', { score: -1 });
    await raw.patch('record:newer', { version: 99 });
    await finishGames('lines/ultra', { later: 4 });
    const before = await raw.all();
    expect(idsOf(await listRecords())).to.deep.equal(['later', 'good']);
    expect(await raw.all()).to.deep.equal(before);
    expect(await raw.keys('record:')).to.have.length(4);
    expect(await raw.keys('replay:')).to.have.length(4);
  });

  for (const [patch, problem] of [
    [{ logs: [[1]] }, { code: 'damaged', where: 'logs.0' }],
    [{ logs: [Uint8Array.of(0xf0)] }, { code: 'cutShort' }],
    [{ version: 99 }, { code: 'newerVersion' }],
    [{ logs: [Uint8Array.of(9)] }, { code: 'unsupported', name: 'move 9' }],
  ]) {
    it(`name the fault of a replay as ${problem.code}`, async () => {
      await finishGames('lines/zen', { a: 1 });
      await raw.patch('replay:a', patch);
      expect(await readReplay('a').catch((error) => error.problem)).to.deep.equal(problem);
    });
  }

  it('read as none when storage is dead', async () => {
    await finishGames('lines/zen', { a: 1 });
    failTransactions(Infinity);
    expect([await listRecords(), await readReplay('a')]).to.deep.equal([[], null]);
  });

  it('ask for persistence once, and only where the browser has it', async () => {
    let asked = 0;
    replace(Navigator.prototype, 'storage', undefined);
    await askToPersist();
    replace(Navigator.prototype, 'storage', { persist: async () => asked++ });
    for (let game = 0; game < 3; game++) await askToPersist();
    expect(asked).to.equal(1);
  });
});
