import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { withBinding } from '../../../src/input/bindings.ts';

const hasClash = (bindings) => {
  const inputs = Object.values(bindings).flat();
  return new Set(inputs).size < inputs.length;
};

describe('an input has one job', () => {
  const { keys, gamepad } = DEFAULT_SETTINGS;

  it('by default', () => {
    expect([keys, gamepad].map(hasClash)).to.eql([false, false]);
  });

  it('after it is bound to another', () => {
    const bound = withBinding(keys, 'hold', 'KeyX');
    expect([bound.cw, bound.hold.at(-1), hasClash(bound)]).to.eql([['ArrowUp'], 'KeyX', false]);
  });
});
