import { expect } from 'chai';
import { setMany, createStore } from 'idb-keyval';
import { makeRecord, recordOf, tableOf } from '../../../src/formats/stored/record.ts';
import { bestRecords, listRecords } from '../../../src/storage/records/records.ts';
import { newSave } from '../formats/sample-saves.ts';
import { imported, keep, moveOut } from './backup-steps.ts';
import { failTransactions, raw, replace, useEmptyStorage } from './harness.ts';

const sample = recordOf(newSave('lines/ultra'), 0, 0);
const bestScores = async () => (await bestRecords(tableOf(sample))).map(({ score }) => score);

/** As a release without the index left them. The scores are 0 to `count` - 1, out of order. */
function plant(count) {
  const records = Array.from({ length: count }, (_, order) => ({
    ...sample,
    id: `old${order}`,
    order,
    score: (order * 7) % count,
  }));
  const entries = records.map((record) => [`record:${record.id}`, makeRecord(record)]);
  return setMany(entries, createStore('ochimono', 'data'));
}

function scoring(id, score) {
  const save = newSave('lines/ultra', id);
  save.game.players[0].score = score;
  return save;
}

/** How many values `work` asks storage for. */
async function valuesRead(work) {
  let count = 0;
  const undo = ['get', 'getAll'].map((method) => {
    const original = IDBObjectStore.prototype[method];
    return replace(IDBObjectStore.prototype, method, function (...args) {
      const request = original.apply(this, args);
      request.addEventListener(
        'success',
        () => (count += method === 'get' ? 1 : request.result.length),
      );
      return request;
    });
  });
  await work();
  undo.forEach((each) => each());
  return count;
}

describe('the best games of a table', () => {
  useEmptyStorage();

  it('are found among records that were never indexed, and follow new ones', async () => {
    await plant(450);
    await keep(scoring('early', 9000), 'finish');
    expect((await bestScores()).slice(0, 3)).to.eql([9000, 449, 448]);
    await keep(scoring('late', 5000), 'finish');
    expect((await bestScores()).slice(0, 3)).to.eql([9000, 5000, 449]);
    expect(await listRecords()).to.have.length(452);
  });

  it('take as many reads to find, and a game to file, among 1,000 records as among 100', async () => {
    const reads = [];
    for (const count of [100, 1000]) {
      await raw.clear();
      await plant(count);
      await bestScores();
      reads.push(await valuesRead(() => keep(scoring('new', 5000), 'finish').then(bestScores)));
    }
    expect(reads[1]).to.be.at.most(reads[0] + 2);
    expect(reads[0]).to.be.within(10, 40);
  });

  it('include those that a backup brings', async () => {
    await keep(scoring('theirs', 800), 'finish');
    const backup = await moveOut();
    await keep(scoring('ours', 5), 'finish');
    expect(await bestScores()).to.eql([5]);
    await imported(backup);
    expect(await bestScores()).to.eql([800, 5]);
  });

  it('are unknown, not none, when storage is dead', async () => {
    failTransactions(Infinity);
    expect(await bestRecords(tableOf(sample))).to.equal(null);
  });
});
