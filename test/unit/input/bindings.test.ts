import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { clashesIn, withBinding, workingInputs } from '../../../src/input/bindings.ts';

describe('clashes', () => {
  const { keys, gamepad } = DEFAULT_SETTINGS;

  it('are absent from the defaults', () => {
    expect([...clashesIn(keys), ...clashesIn(gamepad)]).to.eql([]);
  });

  it('are the inputs that do two different things', () => {
    expect([...clashesIn({ ...keys, undo: ['Space', 'KeyQ', 'KeyQ'] })]).to.eql(['Space']);
  });

  it('leave an input working for one control only, which is the one that shows it', () => {
    const clashing = { ...keys, hold: ['Space', 'KeyC'] };
    expect(workingInputs(clashing, 'hold')).to.eql(['KeyC']);
  });

  it('do not come of binding an input that is in use', () => {
    const bound = withBinding(keys, 'hold', 'KeyX');
    expect([bound.cw, bound.hold.at(-1), clashesIn(bound).size]).to.eql([['ArrowUp'], 'KeyX', 0]);
  });
});
