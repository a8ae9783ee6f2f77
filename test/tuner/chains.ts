import { copy, heightOf, makeBits, NUISANCE_CODE, put } from '../../src/bots/chains/bits.ts';
import { forecast } from '../../src/bots/chains/forecast.ts';
import { stakesAlone } from '../../src/bots/chains/stakes.ts';
import { FIELD, LINK } from '../../src/bots/chains/weights.ts';
import { STANDARD_CHAINS } from '../../src/engine/chains/presets.ts';
import { draw, makeRandom, shuffled } from '../../src/engine/random.ts';
import { byScore, type Target } from './tune.ts';

const WIDTH = 8;
const STAKES = stakesAlone(STANDARD_CHAINS);
/** Building goes by stretches of pairs, and then there are some more in which to fire. */
const STRETCHES = [12, 9, 7, 4];
const PAIRS_TO_FIRE = 12;
const MOST_NUISANCE = 6;

/**
 * Stands in for a round, in far less time. One narrow beam builds a chain, and after each stretch
 * it is left with its best field alone, on which a little nuisance may fall. Gives the worth, in
 * links, of the best chain that it can then fire.
 */
function bestChain(seed: number): number {
  const random = makeRandom(seed);
  const colour = () => 1 + draw(random, STANDARD_CHAINS.colours);
  const bits = makeBits();
  const playOn = (length: number) =>
    forecast(
      bits,
      Array.from({ length }, () => [colour(), colour()]),
      STAKES,
      WIDTH,
    );
  for (const length of STRETCHES) {
    const { layer } = playOn(length);
    if (layer.size === 0) return 0;
    copy(layer.nodes, layer.ranked()[0], bits, 0);
    const nuisance = draw(random, 4) === 0 ? 1 + draw(random, MOST_NUISANCE) : 0;
    for (const x of shuffled(random, [0, 1, 2, 3, 4, 5]).slice(0, nuisance)) {
      put(bits, x, heightOf(bits, x), NUISANCE_CODE);
    }
  }
  return playOn(PAIRS_TO_FIRE).values[PAIRS_TO_FIRE - 1] / LINK;
}

export const chains: Target = {
  weights: FIELD,
  start: {
    needed: [-393, -405, -602],
    surplus: -8,
    lateBlob: 16,
    triggerRow: 392,
    crowdedTriggerRow: 9,
    crowdedLink: 20,
    triggerColumn: [256, 83, -130, -302, 153, -62],
    levelBeside: 109,
    lowerBeside: 90,
    grownLinks: 8,
    spareBond: 99,
    spareThree: 188,
    spareDiagonal: -51,
    spareStacked: -32,
    bond: 73,
    three: 120,
    diagonal: 32,
    stacked: -10,
    well: -82,
    wellAtWall: -173,
    bump: -114,
    step: -15,
    offBowl: -62,
    bowl: [25, 9, -3, -6, -3, 5],
    choke: -20,
    nuisance: -200,
  },
  steps: {
    needed: 120,
    surplus: 40,
    lateBlob: 6,
    triggerRow: 50,
    crowdedTriggerRow: 3,
    crowdedLink: 8,
    triggerColumn: 120,
    levelBeside: 50,
    lowerBeside: 50,
    grownLinks: 1.5,
    spareBond: 35,
    spareThree: 50,
    spareDiagonal: 20,
    spareStacked: 20,
    bond: 35,
    three: 50,
    diagonal: 20,
    stacked: 20,
    well: 40,
    wellAtWall: 40,
    bump: 40,
    step: 20,
    offBowl: 20,
    bowl: 3,
    choke: 20,
    nuisance: 80,
  },
  seed: 1,
  trials: 7000,
  lead: byScore(bestChain),
};
