import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  DEFAULT_SETTINGS,
  parseSettings,
  SETTINGS_VERSION,
} from '../../../../src/formats/stored/settings.ts';
import { problemOf } from '../../../support/sample-saves.ts';

describe('stored settings', () => {
  it('are the defaults when there are none', () => {
    for (const stored of [undefined, null, 'text', []]) {
      expect(parseSettings(stored)).to.deep.equal(DEFAULT_SETTINGS);
    }
    expect(DEFAULT_SETTINGS.handling.lines).to.deep.equal({ das: 167, arr: 33, softDrop: 20 });
  });

  it('are read back as they were', () => {
    const keys = { ...DEFAULT_SETTINGS.keys, hold: [] };
    const chosen = { ...DEFAULT_SETTINGS, ghost: false, theme: 'light', keys, seen: ['swipe'] };
    expect(parseSettings(chosen)).to.deep.equal(chosen);
  });

  it('lose only the values that are wrong', () => {
    const settings = parseSettings({
      volume: 101,
      theme: 'sepia',
      marks: true,
      handling: { lines: { das: -1, arr: 0 }, chains: 3 },
      keys: { left: ['<b>'], right: ['KeyD'] },
      modes: { 'lines/marathon': { level: 5, seed: 'abc' } },
    });
    expect(settings).to.include({ volume: 60, theme: DEFAULT_SETTINGS.theme, marks: true });
    expect(settings.handling.lines).to.deep.equal({ das: 167, arr: 0, softDrop: 20 });
    expect(settings.handling.chains).to.deep.equal(DEFAULT_SETTINGS.handling.chains);
    expect(settings.keys).to.deep.include({ left: ['ArrowLeft'], right: ['KeyD'] });
    expect(settings.modes['lines/marathon'].level).to.equal(5);
    expect(settings.modes['lines/marathon'].seed).to.equal(undefined);
  });

  it('are whole and stable whatever a value is replaced by', () => {
    const names = Object.keys(DEFAULT_SETTINGS);
    const property = fc.property(fc.constantFrom(...names), fc.anything(), (name, value) => {
      const settings = parseSettings({ [name]: value });
      expect(settings).to.have.all.keys(names);
      expect(parseSettings(settings)).to.deep.equal(settings);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('are refused if a later version wrote them', () => {
    const stored = { version: SETTINGS_VERSION + 1 };
    expect(problemOf(() => parseSettings(stored))).to.deep.equal({ code: 'newerVersion' });
  });
});
