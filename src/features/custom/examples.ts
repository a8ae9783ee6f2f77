import type { Options } from '../../catalogue/options.ts';
import { BY_GOAL, RULE_SETS } from '../../catalogue/shared-options.ts';
import type { GameName } from '../../engine/setup.ts';

export type ExampleName =
  'usual' | 'fourWide' | 'instant' | 'oldStyle' | 'threes' | 'downpour' | 'fiveChain';

/** Rules to start from. */
export const EXAMPLES: Record<GameName, [ExampleName, Options][]> = {
  lines: [
    ['usual', {}],
    ['fourWide', { width: 4, cells: 3 }],
    ['instant', { gravity: 20 }],
    [
      'oldStyle',
      { rules: RULE_SETS.indexOf('classic'), lock: 0, previews: 1, hold: 0, randomiser: 1 },
    ],
  ],
  chains: [
    ['usual', {}],
    ['threes', { pop: 3, colours: 5 }],
    ['downpour', { garbage: 10 }],
    ['fiveChain', { end: BY_GOAL }],
  ],
};
