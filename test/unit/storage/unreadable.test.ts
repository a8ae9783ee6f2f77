import { expect } from 'chai';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { puzzleAttempts } from '../../../src/storage/lab-and-puzzles.ts';
import { listRecords } from '../../../src/storage/records/records.ts';
import { quarantineDamaged } from '../../../src/storage/repair.ts';
import { recheckQuarantine } from '../../../src/storage/recheck-quarantine.ts';
import { listSaves } from '../../../src/storage/saves/list.ts';
import { settings } from '../../../src/storage/settings.ts';
import { unsupportedNames } from '../../../src/storage/unreadable.ts';
import { fixture } from '../formats/sample-files.ts';
import { newSave } from '../formats/sample-saves.ts';
import { exported, imported, opened } from './backup-steps.ts';
import { openSlot, raw, useEmptyStorage } from './harness.ts';

/** The whole store of version 1, with the first record, replay and save of it picked out. */
const { entries: STORE } = withBytes(JSON.parse(await fixture('whole-store.json')));
const [RECORD] = Object.keys(STORE).filter((key) => key.startsWith('record:'));
const SAVE = 'save:lines/classic';
const CHUNK = 'chunk:lines/classic:000000';

async function plant(entries) {
  for (const [key, value] of Object.entries(entries)) await raw.set(key, value);
}

const withSetup = (value, change) => ({ ...value, setup: { ...value.setup, ...change } });
const quarantined = (order, entries) =>
  Object.fromEntries(
    Object.entries(entries).map(([key, value]) => [`aside:${order}:${key}`, value]),
  );

async function readEverything() {
  await settings.load();
  await recheckQuarantine();
  return [await listRecords(), await listSaves(), [...(await puzzleAttempts.list())]];
}

describe('reading', () => {
  useEmptyStorage();

  it('writes nothing, whether a value is old, damaged or unsupported', async () => {
    await plant({ ...STORE, 'record:torn': 'scribble', 'save:lines/dig': {}, 'attempt:a': 1 });
    await plant({ 'record:later': withSetup(STORE[RECORD], { mode: 'rush' }), settings: 5 });
    const before = await raw.all();
    const [records, saves, attempts] = await readEverything();
    expect([records.length, saves.length, attempts.length]).to.eql([4, 6, 1]);
    expect(await raw.all()).to.eql(before);
  });
});

describe('a value from a later release', () => {
  useEmptyStorage();

  for (const [what, change, name] of [
    ['mode', { mode: 'relay' }, 'relay'],
    ['game', { game: 'columns' }, 'columns'],
    ['option', { options: { laps: 3 } }, 'laps'],
    ['value of an option', { options: { level: 25 } }, 'level=25'],
    ['bot', { mode: 'versus', options: {}, rival: { game: 'lines', level: 7 } }, 'level=7'],
    ['part of the setup', { handicap: 50 }, 'handicap'],
  ]) {
    it(`with an unknown ${what} is named, and never played, moved or written over`, async () => {
      const save = { ...STORE[SAVE], game: withSetup(STORE[SAVE].game, change) };
      const attempt = withSetup(STORE['attempt:lines-flat'], change);
      const record = withSetup(STORE[RECORD], change);
      const later = { [SAVE]: save, [CHUNK]: STORE[CHUNK], [RECORD]: record, 'attempt:a': attempt };
      await plant(later);
      expect(await readEverything()).to.eql([[], [], []]);
      expect(unsupportedNames).to.include(name);

      const { slot, found } = await openSlot('lines/classic');
      expect(found).to.eql({ state: 'unsupported', problem: { code: 'unsupported', name } });
      await slot.write(newSave('lines/classic'));
      await slot.discard();
      await puzzleAttempts.remove('a');
      await quarantineDamaged();
      expect(await raw.all()).to.eql(later);
      expect([...opened(await exported()).unsupportedNames]).to.eql([name]);
    });
  }

  it('keeps the fields that this release lacks when an import renumbers it', async () => {
    await plant({ [RECORD]: { ...STORE[RECORD], attack: 12 } });
    await imported(await fixture('backup.json'));
    expect(await raw.get(RECORD))
      .to.include({ attack: 12 })
      .and.not.include({ order: STORE[RECORD].order });
  });
});

describe('the quarantine', () => {
  useEmptyStorage();
  const save = { [CHUNK]: STORE[CHUNK], [SAVE]: STORE[SAVE] };

  it('takes the damaged values that were met, when the player asks', async () => {
    const torn = { [CHUNK]: STORE[CHUNK], [SAVE]: {}, 'record:torn': 'scribble' };
    await plant({ ...torn, 'record:mended': 'scribble' });
    await readEverything();
    await plant({ 'record:mended': { ...STORE[RECORD], id: 'mended' } });
    await quarantineDamaged();
    const aside = (await raw.keys('aside:')).map((key) => key.replace(/^aside:\d+:/, ''));
    expect(aside).to.have.members(Object.keys(torn));
    expect([await raw.keys('record:'), await raw.keys('save:')]).to.eql([['record:mended'], []]);
  });

  it('gives back what reads or is only unsupported, and keeps what is damaged', async () => {
    const later = withSetup({ ...STORE[RECORD], id: 'later' }, { mode: 'rush' });
    await plant({
      ...quarantined(1, save),
      ...quarantined(2, { [RECORD]: STORE[RECORD] }),
      ...quarantined(3, { 'record:later': later }),
      ...quarantined(4, { 'record:torn': 'scribble' }),
    });
    const [records, saves] = await readEverything();
    expect([records.length, saves.length]).to.eql([1, 1]);
    expect(await raw.get('record:later')).to.eql(later);
    expect(await raw.keys('aside:')).to.eql(['aside:4:record:torn']);
    expect((await openSlot('lines/classic')).found.state).to.equal('saved');
  });

  it('keeps a save until its slot is free again', async () => {
    await plant(quarantined(1, save));
    const { slot } = await openSlot('lines/classic');
    await recheckQuarantine();
    await slot.write(newSave('lines/classic', 'since'));
    await recheckQuarantine();
    expect((await raw.get(SAVE)).run.id).to.equal('since');
    await slot.discard();
    slot.close();
    while ((await navigator.locks.query()).held.length > 0);
    await recheckQuarantine();
    expect(await raw.get(SAVE)).to.eql(STORE[SAVE]);
  });

  it('gives back what a backup brings in', async () => {
    await plant(quarantined(1, { [RECORD]: STORE[RECORD] }));
    const text = await exported();
    await raw.clear();
    await imported(text);
    expect(await listRecords()).to.have.length(1);
  });
});
