import { expect } from 'chai';
import { OpenWork } from '../../../src/features/lab/open-work.ts';
import { labWork } from '../../../src/storage/lab-work.ts';
import { keepNamed, keptStudies } from '../../../src/storage/named.ts';
import { deleteGame, listRecords, withReplays } from '../../../src/storage/records/records.ts';
import { LAB_WORK } from '../../support/sample-lab-work.ts';
import { newSave, plain, turned } from '../../support/sample-saves.ts';
import { exported, imported, newDevice } from './backup-steps.ts';
import { playing, raw, resumed, savesIn, useEmptyStorage } from './harness.ts';

const withComment = (study, comment) => ({ ...study, pages: [{ ...study.pages[0], comment }] });

/** Each of these can be begun, gone on with and deleted. `states` tells what is here. */
const THINGS = {
  saves: {
    begin: () => playing(turned(newSave(), 600)).write(),
    async goOn(steps) {
      const game = await resumed();
      await (turned(game.save, steps, steps % 2 ? 'cw' : 'ccw'), game.write());
    },
    remove: async () => (await resumed()).discard(),
    states: async () => (await savesIn()).map((save) => plain(save).logs[0].length - 600),
  },
  lab: {
    begin: () => THINGS.lab.goOn(0),
    async goOn(steps) {
      const open = await OpenWork.of('chains');
      open.save({
        ...open.work,
        study: withComment(open.work.study, open.work.study.pages[0].comment + 'x'.repeat(steps)),
      });
      await raw.all();
    },
    remove: async () => labWork.delete((await labWork.versions())[0]),
    states: async () =>
      (await labWork.list()).map(({ value }) => value.study.pages[0].comment.length),
  },
  boards: {
    begin: () => keepNamed(keptStudies, { name: 'a', study: withComment(LAB_WORK.study, '') }),
    async goOn(steps) {
      const [kept] = await keptStudies.list();
      const { study } = kept.value;
      await keepNamed(
        keptStudies,
        { name: 'a', study: withComment(study, study.pages[0].comment + 'x'.repeat(steps)) },
        kept,
      );
    },
    remove: async () => keptStudies.delete((await keptStudies.list())[0]),
    states: async () =>
      (await keptStudies.list()).map(({ value }) => value.study.pages[0].comment.length),
  },
};

for (const [kind, { begin, goOn, remove, states }] of Object.entries(THINGS)) {
  describe(`one of the ${kind} that is on two devices`, () => {
    useEmptyStorage();
    const one = { [kind]: 1 };
    let other, first;

    beforeEach(async () => {
      other = newDevice();
      await begin();
      first = await exported();
      await other(() => imported(first));
    });

    async function expectOnBoth(expected) {
      const ours = await exported();
      await other(() => imported(ours));
      expect(await states()).to.have.members(expected);
      expect(await other(exported)).to.equal(ours);
    }

    it('stays one as it goes back and forth, and an older backup does not undo that', async () => {
      for (const steps of [1, 2]) {
        expect(await imported(await other(() => goOn(steps).then(exported)))).to.eql({
          added: one,
        });
        await goOn(10);
        const ours = await exported();
        await other(() => imported(ours));
      }
      expect(await imported(first)).to.eql({ present: one });
      await expectOnBoth([23]);
    });

    it('is kept in both states if each went on differently', async () => {
      await goOn(1);
      expect(await imported(await other(() => goOn(2).then(exported)))).to.eql({
        added: one,
        keepsBoth: true,
      });
      await expectOnBoth([1, 2]);
    });

    it('is removed here once it has been deleted there, as the preview says', async () => {
      expect(await imported(await other(() => remove().then(exported)))).to.eql({ removed: one });
      await expectOnBoth([]);
    });

    it('outlives a deletion there if it went on here', async () => {
      await goOn(1);
      expect(await imported(await other(() => remove().then(exported)))).to.eql({});
      await expectOnBoth([1]);
    });

    it('comes back from a backup only if the player asks, and can be deleted again', async () => {
      await goOn(1);
      await remove();
      expect(await imported(first)).to.eql({ restorable: one });
      await expectOnBoth([]);
      await imported(first, { restoresDeleted: true });
      await expectOnBoth([0]);
      await remove();
      await expectOnBoth([]);
    });
  });
}

describe('a game that ends on one of two devices', () => {
  useEmptyStorage();
  const { begin, goOn, states } = THINGS.saves;
  const finish = async (date) => (await resumed()).finish(date);
  let other;

  beforeEach(async () => {
    other = newDevice();
    await begin();
    const first = await exported();
    await other(() => imported(first));
  });

  it('ends on the other too, and counts once', async () => {
    const backup = await other(() => finish(1).then(exported));
    expect(await imported(backup)).to.eql({ added: { records: 1, replays: 1 } });
    await imported(backup);
    expect([await states(), (await listRecords('lines', 'zen')).length]).to.eql([[], 1]);
  });

  it('still takes in the other’s continuation, and keeps both endings', async () => {
    await finish(1);
    expect(await imported(await other(() => goOn(3).then(exported)))).to.eql({
      added: { saves: 1 },
      keepsBoth: true,
    });
    await imported(await other(() => finish(2).then(exported)));
    expect([await states(), (await listRecords('lines', 'zen')).length]).to.eql([[], 2]);
  });

  it('stays deleted on both, until it is restored with its replay', async () => {
    const record = await finish(1);
    const backup = await exported();
    await deleteGame(record);
    expect(await imported(backup)).to.eql({ restorable: { records: 1, replays: 1 } });
    await imported(await other(() => imported(backup).then(exported)));
    expect(await listRecords('lines', 'zen')).to.eql([]);
    await imported(backup, { restoresDeleted: true });
    expect(await withReplays(await listRecords('lines', 'zen'))).to.eql([
      { ...record, hasReplay: true },
    ]);
  });
});
