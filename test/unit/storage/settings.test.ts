import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { settings } from '../../../src/storage/settings.ts';
import { fill, raw, errors, useEmptyStorage } from './harness.ts';

const newTab = () => new settings.constructor();

async function afterReload() {
  const tab = newTab();
  await tab.load();
  return tab.value;
}

describe('the settings', () => {
  useEmptyStorage();

  it('change at once, tell their subscribers and outlast a reload', async () => {
    const tab = newTab();
    const heard = [];
    const unsubscribe = tab.subscribe(() => heard.push(tab.value.volume));
    tab.change({ volume: 10 });
    unsubscribe();
    tab.change({ ghost: false });
    expect(heard).to.deep.equal([10]);
    expect(await afterReload()).to.deep.equal({ ...DEFAULT_SETTINGS, volume: 10, ghost: false });
  });

  it('merge what two tabs changed, even within one group', async () => {
    const [one, two] = [newTab(), newTab()];
    const { keys } = DEFAULT_SETTINGS;
    one.change({
      volume: 10,
      keys: { ...keys, left: ['KeyJ'] },
      modes: { a: { level: 2 } },
      seen: ['a'],
    });
    two.change({
      marks: true,
      keys: { ...keys, right: ['KeyL'] },
      modes: { b: { level: 3 } },
      seen: ['b'],
    });
    const merged = await afterReload();
    expect(merged).to.include({ volume: 10, marks: true });
    expect(merged.keys).to.deep.equal({ ...keys, left: ['KeyJ'], right: ['KeyL'] });
    expect([merged.modes.a.level, merged.modes.b.level]).to.deep.equal([2, 3]);
    expect(merged.seen).to.have.members(['a', 'b']);
  });

  it('forget a choice that was taken away', async () => {
    const tab = newTab();
    tab.change({ modes: { a: { seed: 2 }, b: { seed: 3 } } });
    tab.change({ modes: { a: {} } });
    const { modes } = await afterReload();
    expect([modes.a.seed, modes.b]).to.deep.equal([undefined, undefined]);
  });

  it('keep a change made while they load', async () => {
    await raw.set('settings', { version: 1, volume: 5 });
    const tab = newTab();
    const loading = tab.load();
    tab.change({ ghost: false });
    await loading;
    expect(tab.value).to.include({ volume: 5, ghost: false });
  });

  it('store with the next change one that did not fit', async () => {
    const tab = newTab();
    const makeRoom = fill();
    tab.change({ volume: 10 });
    expect((await afterReload()).volume).to.equal(60);
    makeRoom();
    tab.change({ ghost: false });
    expect(await afterReload()).to.include({ volume: 10, ghost: false });
  });

  it('reset all but the hints that were seen', async () => {
    const tab = newTab();
    tab.change({ volume: 10, seen: ['a'] });
    tab.reset();
    expect(tab.value).to.deep.equal({ ...DEFAULT_SETTINGS, seen: ['a'] });
    expect(await afterReload()).to.deep.equal(tab.value);
  });

  it('keep the settings, choices and options of a later release', async () => {
    const later = { version: 1, theme: 'sepia', figures: ['pps'], modes: { a: { laps: 20 } } };
    await raw.set('settings', later);
    const tab = newTab();
    await tab.load();
    tab.change({ volume: 10, modes: { a: { level: 2 } } });
    await afterReload();
    const modes = { a: { laps: 20, level: 2 } };
    expect(await raw.get('settings')).to.eql({ ...later, volume: 10, modes });
  });

  it('never overwrite those of a newer version', async () => {
    await raw.set('settings', { version: 2, volume: 5 });
    const tab = newTab();
    tab.reset();
    tab.change({ volume: 10 });
    await tab.load();
    expect(tab.value.volume).to.equal(10);
    expect(await raw.get('settings')).to.deep.equal({ version: 2, volume: 5 });
    expect(errors).to.include('unsupported');
  });

  it('leave what is no settings at all, until they are written and it is set aside', async () => {
    await raw.set('settings', 'scribble');
    expect(await afterReload()).to.deep.equal(DEFAULT_SETTINGS);
    expect(await raw.get('settings')).to.equal('scribble');
    newTab().change({ volume: 10 });
    expect((await afterReload()).volume).to.equal(10);
    expect(await raw.get((await raw.keys('aside:'))[0])).to.equal('scribble');
    expect(errors).to.include('damaged');
  });
});
