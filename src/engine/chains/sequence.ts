import { draw, makeRandom } from '../random.ts';
import { SPECS } from '../specs.ts';

export const COLOURS = SPECS.chains.pieceKinds;

const POOL_SIZE = 256;
// prettier-ignore
const PASSES = [
  { block: 16, swaps: 8, shift: 28 },
  { block: 32, swaps: 16, shift: 27 },
  { block: 64, swaps: 32, shift: 26 },
];

/**
 * The colour indexes of the numbered sequence that competitive players practise with. The generator
 * and the shuffle have to match theirs exactly. The pools for three, four and five colours are
 * shuffled in turn by one generator, so all three are made whichever is wanted.
 */
export function poolOf(seed: number, colours: number): number[] {
  let state = seed % SPECS.chains.sequences;
  const next = () => (state = (Math.imul(state, 0x5d588b65) + 0x269ec3) >>> 0);
  for (let i = 0; i < 5; i++) next();

  const pools = [3, 4, 5].map((count) => {
    const pool = Array.from({ length: POOL_SIZE }, (_, i) => i % count);
    for (const { block, swaps, shift } of PASSES) {
      for (let start = 0; start + block < POOL_SIZE; start += block) {
        for (let i = 0; i < swaps; i++) {
          const here = start + (next() >>> shift);
          const there = start + block + (next() >>> shift);
          [pool[here], pool[there]] = [pool[there], pool[here]];
        }
      }
    }
    return pool;
  });
  // The first two pairs never hold more than three colours.
  return [...pools[0].slice(0, 4), ...pools[colours - 3].slice(4)];
}

/** Pair number `index` from 0, axis first. */
export function pairAt(pool: readonly number[], index: number): string {
  const at = (2 * index) % POOL_SIZE;
  return COLOURS[pool[at]] + COLOURS[pool[at + 1]];
}

/** Pair number `index` of a sequence that neither repeats nor evens out. */
export function randomPair(seed: number, colours: number, index: number): string {
  const random = makeRandom(seed % SPECS.chains.sequences, index);
  return COLOURS[draw(random, colours)] + COLOURS[draw(random, colours)];
}
