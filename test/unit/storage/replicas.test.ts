import { expect } from 'chai';
import fc from 'fast-check';
import { hasValue, merge } from '../../../src/formats/stored/change.ts';
import { importBackup, readChanges } from '../../../src/storage/backup/backup.ts';
import { KIND_NAMES, kindOf } from '../../../src/storage/backup/kinds.ts';
import { write } from '../../../src/storage/store/writing.ts';
import { exported, imported, newDevice } from './backup-steps.ts';
import { raw, useEmptyStorage } from './harness.ts';
import { MAKES_NOTHING, marksOf, pick, STEPS } from './steps.ts';

const device = fc.nat(2);
const step = fc.record({
  on: device,
  name: fc.constantFrom('play', 'play', 'study', ...Object.keys(STEPS)),
  choice: fc.nat(5),
});
/** Some of one device's changes, in any order and with repeats. */
const exchange = fc.record({
  on: device,
  from: device,
  picks: fc.option(fc.array(fc.nat(200), { maxLength: 60 })),
  restoresDeleted: fc.boolean(),
});

describe('three devices that change things and exchange them at random', () => {
  useEmptyStorage();

  it('end equal, with nothing lost that was not deleted', async () => {
    const kindsSeen = new Set();
    const histories = fc.array(fc.noBias(fc.oneof(step, step, exchange)), {
      minLength: 30,
      maxLength: 40,
    });
    const property = fc.asyncProperty(histories, async (history) => {
      const devices = [newDevice(), newDevice(), newDevice()];
      const changesOf = async (at) => (await devices[at](readChanges)).changes;
      const owed = new Set();
      for (const [
        number,
        { on, name, choice, from, picks, restoresDeleted },
      ] of history.entries()) {
        if (name) {
          const mark = 9_000_000 + number;
          if (!MAKES_NOTHING.includes(name)) owed.add(mark);
          const deleted = await devices[on](() => STEPS[name](mark, choice));
          for (const each of marksOf(deleted ?? null)) owed.delete(each);
        } else {
          const all = await changesOf(from);
          const changes = all.length > 0 && picks ? picks.map((at) => pick(all, at)) : all;
          await devices[on](() => importBackup({ changes }, { restoresDeleted }));
        }
      }

      const stores = [await changesOf(0), await changesOf(1), await changesOf(2)];
      const backups = [
        await devices[0](exported),
        await devices[1](exported),
        await devices[2](exported),
      ];
      for (const [at, on] of devices.entries()) {
        for (const turn of [1, 2, 1]) await on(() => imported(backups[(at + turn) % 3]));
      }
      const ends = [await changesOf(0), await changesOf(1), await changesOf(2)];
      expect(ends[1]).to.deep.equal(ends[0]);
      expect(ends[2]).to.deep.equal(ends[0]);
      expect(ends[0]).to.have.length(merge(new Map(), stores.flat()).size);

      const values = ends[0].filter(hasValue);
      const kept = values.flatMap(({ key, value }) =>
        marksOf([key.startsWith('setting:') && key, value]),
      );
      expect(kept).to.include.members([...owed]);
      for (const change of values) kindsSeen.add(kindOf(change));

      // Written one at a time and backwards, as late tabs would, they still give the same store.
      await raw.clear();
      await Promise.all(
        stores
          .flat()
          .toReversed()
          .map((change) => write([change])),
      );
      expect((await readChanges()).changes).to.deep.equal(ends[0]);
      await raw.clear();
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
    expect([...kindsSeen]).to.have.members(KIND_NAMES);
  });
});
