import { expect } from 'chai';
import { listRecords } from '../../../src/storage/records/records.ts';
import { setDamagedAside } from '../../../src/storage/repair.ts';
import { listSaves } from '../../../src/storage/saves/saves.ts';
import { unsupportedNames } from '../../../src/storage/store/unreadable.ts';
import { newSave, turned } from '../../support/sample-saves.ts';
import { exported, imported, opened } from './backup-steps.ts';
import { contentsOf, playing, raw, useEmptyStorage } from './harness.ts';

/** A record and a save, with their places in the database. */
async function storeBoth() {
  await playing(newSave('lines/marathon', 'ended')).finish();
  await playing(turned(newSave('lines/marathon', 'going'), 300)).write();
  return [...(await raw.keys('record:')), ...(await raw.keys('save:'))];
}

const readBoth = async () => [
  (await listRecords('lines', 'marathon')).length,
  (await listSaves()).length,
];

describe('a value from a later release', () => {
  useEmptyStorage();

  for (const [what, change, name] of [
    ['mode', { mode: 'relay' }, 'relay'],
    ['game', { game: 'columns' }, 'columns'],
    ['option', { options: { laps: 3 } }, 'laps'],
    ['value of an option', { options: { level: 25 } }, 'level=25'],
    ['bot', { mode: 'versus', options: {}, rival: { game: 'lines', level: 7 } }, 'level=7'],
  ]) {
    it(`with an unknown ${what} is named, never played or moved, and exported as it is`, async () => {
      for (const place of await storeBoth())
        await raw.patch(place, { variant: { ...(await raw.get(place)).variant, ...change } });
      const before = await raw.all();
      expect(await readBoth()).to.eql([0, 0]);
      expect(unsupportedNames).to.include(name);
      expect((await contentsOf('lines/marathon')).refusal.problem).to.eql({
        code: 'unsupported',
        name,
      });
      await setDamagedAside();
      expect({ ...(await raw.all()), clock: before.clock }).to.eql(before);
      expect(opened(await exported()).refused.map(({ problem }) => problem.name)).to.eql([
        name,
        name,
      ]);
    });
  }
});

describe('a damaged value', () => {
  useEmptyStorage();

  it('is set aside when the player asks, unless it has mended, and a backup brings it back', async () => {
    const [record, save] = await storeBoth();
    const [sound, backup] = [await raw.get(record), await exported()];
    await raw.set(record, 'scribble');
    await raw.patch(save, { game: 5 });
    expect(await readBoth()).to.eql([0, 0]);
    await raw.set(record, sound);
    await setDamagedAside();

    const [aside, ...more] = await raw.keys('aside:');
    const [kept] = Object.values(await raw.get(aside));
    expect([kept.game, kept.logs[0].length, more, await readBoth()]).to.eql([5, 300, [], [1, 0]]);
    expect((await imported(backup)).added).to.eql({ saves: 1 });
  });
});
