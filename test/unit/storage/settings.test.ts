import { expect } from 'chai';
import fc from 'fast-check';
import { BINDABLES, DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { withBinding, without } from '../../../src/input/bindings.ts';
import { watch } from '../../../src/runtime/observable.ts';
import { settings } from '../../../src/storage/settings.ts';
import { exported, imported, moveOut } from './backup-steps.ts';
import { failTransactions, plant, raw, useEmptyStorage } from './harness.ts';

const newTab = () => new settings.constructor();
const { keys, handling } = DEFAULT_SETTINGS;

async function afterReload() {
  const tab = newTab();
  await tab.load();
  return tab.value;
}

describe('the settings', () => {
  useEmptyStorage();

  it('change at once, tell whoever watches them and outlast a reload', async () => {
    const tab = newTab();
    const heard = [];
    const unsubscribe = watch(
      () => tab.value.volume,
      (volume) => heard.push(volume),
    );
    tab.change({ volume: 10 });
    unsubscribe();
    tab.change({ ghost: false });
    expect(heard).to.deep.equal([DEFAULT_SETTINGS.volume, 10]);
    expect(await afterReload()).to.deep.equal({ ...DEFAULT_SETTINGS, volume: 10, ghost: false });
  });

  it('merge what two tabs changed, even within one group', async () => {
    const [one, two] = [newTab(), newTab()];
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

  it('never give one key two jobs, whatever two tabs bind', () => {
    const edit = fc.tuple(
      fc.nat(1),
      fc.constantFrom(...BINDABLES, null),
      fc.constantFrom('KeyJ', 'Space', 'KeyX'),
    );
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1 }), async (edits) => {
      await raw.clear();
      const tabs = [newTab(), newTab()];
      for (const [at, name, code] of edits) {
        const own = tabs[at].value.keys;
        tabs[at].change({ keys: name ? withBinding(own, name, code) : without(own, code) });
      }
      const bound = Object.values((await afterReload()).keys).flat();
      expect(new Set(bound).size).to.equal(bound.length);
    });
    return fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('forget a choice that was taken away', async () => {
    const tab = newTab();
    tab.change({ modes: { a: { seed: 2 }, b: { seed: 3 } }, botSpeed: 2 });
    tab.change({ modes: { a: {} }, botSpeed: null });
    expect(await afterReload()).to.deep.equal(DEFAULT_SETTINGS);
  });

  it('keep a change made while they load, and what they could not read', async () => {
    newTab().change({ volume: 5 });
    await raw.all();
    const tab = newTab();
    const mend = failTransactions(Infinity);
    await tab.load();
    mend();
    const loading = tab.load();
    tab.change({ ghost: false });
    await loading;
    expect(tab.value).to.include({ volume: 5, ghost: false });
  });

  it('reset all but the hints that were seen', async () => {
    const tab = newTab();
    tab.change({ volume: 10, seen: ['a'], keys: withBinding(keys, 'hold', 'KeyJ') });
    tab.reset();
    expect(tab.value).to.deep.equal({ ...DEFAULT_SETTINGS, seen: ['a'] });
    expect(await afterReload()).to.deep.equal(tab.value);
  });

  it('leave alone the fields that they do not know, and are not misled by any', async () => {
    const odd = {
      'device:theme': 'sepia',
      figures: ['pps'],
      'modes.a.laps': 20,
      '__proto__.volume': 1,
      'device:keys.KeyJ': 'warp',
      'handling.lines': 7,
    };
    for (const [path, value] of Object.entries(odd)) await plant(`setting:${path}`, value);
    newTab().change({ marks: true });
    expect({ ...(await afterReload()), modes: {} }).to.deep.equal({
      ...DEFAULT_SETTINGS,
      marks: true,
    });
    expect([{}.volume, (await raw.keys('setting:')).length]).to.eql([undefined, 7]);
  });

  it('merge with a backup’s by field, and those of its device only if asked', async () => {
    const quick = { ...handling, lines: { ...handling.lines, das: 90 } };
    const rebound = withBinding(keys, 'hold', 'KeyJ');
    newTab().change({ name: 'Old', handling: quick, theme: 'light', keys: rebound });
    const text = await moveOut();
    newTab().change({ name: 'New', volume: 5 });
    await imported(text);
    const merged = { ...DEFAULT_SETTINGS, name: 'New', handling: quick };
    expect(await afterReload()).to.deep.equal({ ...merged, volume: 5 });
    await imported(text, { takesSettings: true });
    const theirs = { ...merged, name: 'Old', theme: 'light', keys: rebound };
    expect(await afterReload()).to.deep.equal(theirs);
  });

  it('come back from a backup after a reset, if asked', async () => {
    const tab = newTab();
    tab.change({ name: 'Mine', dasCut: 20 });
    const text = await exported();
    tab.reset();
    tab.change({ seen: ['a'] });
    await imported(text);
    expect(await afterReload()).to.deep.equal({ ...DEFAULT_SETTINGS, seen: ['a'] });
    await imported(text, { takesSettings: true });
    expect(await afterReload()).to.deep.include({ name: 'Mine', dasCut: 20, seen: ['a'] });
  });
});
