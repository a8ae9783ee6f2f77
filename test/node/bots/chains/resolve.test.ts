import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { bitsOf } from '../../../../src/bots/chains/bits.ts';
import { evaluate, potential } from '../../../../src/bots/chains/evaluate.ts';
import { resolveBits, scored } from '../../../../src/bots/chains/resolve.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { fieldOf, stacks, stillFields } from './positions.ts';

function expectSameChain(field) {
  const expected = resolve(field);
  const bits = bitsOf(field);
  expect(resolveBits(bits, STANDARD_CHAINS.scoring)).to.equal(expected.links.length);
  expect(scored.points).to.equal(expected.points);
  expect([...bits]).to.deep.equal([...bitsOf(expected.field)]);
}

describe('The fast Chains field', () => {
  for (const cells of ['RG', 'RO', 'RGBO', 'RGBY', 'RRGBYYPPO']) {
    it(`resolves fields of ${cells} as the engine does`, () => {
      const height = fc.oneof(fc.integer({ min: 0, max: 13 }), fc.constant(13));
      fc.assert(fc.property(stacks(cells, height), expectSameChain), { seed: 1, numRuns: 300 });
    });
  }

  it('leaves the hidden row out of groups, and its nuisance in place', () => {
    const field = fieldOf(`R....O R....G R....G R....G O....G ${'O....B O....Y '.repeat(4)}`);
    const bits = bitsOf(field);
    expect(resolveBits(bits, STANDARD_CHAINS.scoring)).to.equal(1);
    expect(scored.points).to.equal(40);
    expectSameChain(field);
  });

  it('finds the longest chain that up to three blobs on one column set off', () => {
    const longestIn = (field) => {
      let longest = 0;
      for (let x = 0; x < 6; x++) {
        for (const colour of 'RGBYP') {
          const top = '.'.repeat(x) + colour + '.'.repeat(5 - x);
          let links = 0;
          for (let count = 1; count <= 3 && links === 0; count++) {
            links = resolve([...field.slice(0, -count), ...Array(count).fill(top)]).links.length;
          }
          longest = Math.max(longest, links);
        }
      }
      return longest > 1 ? longest : 0;
    };
    const property = fc.property(stillFields, (tall) => {
      const field = tall.map((row, y) => (y < 9 ? row : '......'));
      const bits = bitsOf(field);
      resolveBits(bits);
      evaluate(bits);
      expect(potential.links).to.equal(longestIn(field));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
