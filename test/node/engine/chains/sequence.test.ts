import { describe, it } from 'node:test';
import { expect } from 'chai';
import { pairAt, poolOf } from '../../../../src/engine/chains/sequence.ts';
import { viewOf } from '../../../../src/engine/game.ts';
import { play, playerOf, start } from '../../../support/play.ts';

/** The sequence again, in arbitrary-precision arithmetic. */
function expectedPools(seed) {
  let state = BigInt(seed);
  const pick = (block) => {
    state = (state * 0x5d588b65n + 0x269ec3n) % 2n ** 32n;
    return Number((state * BigInt(block)) / 2n ** 32n);
  };
  for (let i = 0; i < 5; i++) pick(1);
  const pools = [3, 4, 5].map((colours) => Array.from({ length: 256 }, (_, i) => i % colours));
  for (const pool of pools) {
    for (const block of [16, 32, 64]) {
      for (let swap = 0; swap < (256 - block) / 2; swap++) {
        const first = Math.floor(swap / (block / 2)) * block;
        const [a, b] = [first + pick(block), first + block + pick(block)];
        [pool[a], pool[b]] = [pool[b], pool[a]];
      }
    }
    pool.splice(0, 4, ...pools[0].slice(0, 4));
  }
  return pools;
}

describe('The sequence of pairs', () => {
  it('is shuffled from its number, for three, four and five colours', () => {
    for (const seed of [0, 1, 777, 34066, 65535]) {
      expect([3, 4, 5].map((colours) => poolOf(seed, colours))).to.eql(expectedPools(seed));
    }
  });

  it('takes the seed modulo 65536', () => {
    expect(poolOf(4294967295, 4)).to.eql(poolOf(65535, 4));
  });

  it('names the colours R G B Y P, axis first', () => {
    expect([0, 1, 2].map((index) => pairAt([0, 1, 2, 3, 4, 0], index))).to.eql(['RG', 'BY', 'PR']);
  });

  it('is dealt in order with two previews, and repeats after 128 pairs', () => {
    const pool = poolOf(42, 3);
    const game = start('chains/zen', { seed: 42, colours: 3 });
    for (let i = 0; i < 132; i++) {
      const pairs = [i, i + 1, i + 2].map((index) => pairAt(pool, index % 128));
      expect([playerOf(game).piece.colours, ...viewOf(game, 0).queue]).to.eql(pairs);
      play(game, 'best');
    }
  });
});
