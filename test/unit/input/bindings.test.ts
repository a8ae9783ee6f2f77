import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { clashesIn } from '../../../src/input/bindings.ts';

describe('clashes', () => {
  const { keys, gamepad } = DEFAULT_SETTINGS;

  it('are absent from the defaults', () => {
    expect([...clashesIn(keys), ...clashesIn(gamepad)]).to.eql([]);
  });

  it('are the inputs that do two different things', () => {
    expect([...clashesIn({ ...keys, undo: ['Space', 'KeyQ', 'KeyQ'] })]).to.eql(['Space']);
  });
});
