import type { ChainsRules } from '../engine/chains/rules.ts';
import type { OverridesOf } from '../engine/rule-set.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import type { Mode } from './mode.ts';

const LEVELS = { min: 1, max: 15, initial: 1 };
const COLOURS = { min: 3, max: 5, initial: 4 };
const PAIRS_A_LEVEL = 25;

/** Only the board's own pairs are dealt, only links score, and nothing gives a pop away. */
const SET_POSITION: OverridesOf<ChainsRules> = {
  randomiser: 'none',
  popPreview: false,
  dropPoints: 0,
  allClearPoints: 0,
};

/** Home shows the first three. */
export const CHAINS_MODES: Record<string, Mode<OverridesOf<ChainsRules>>> = {
  endless: {
    options: { level: LEVELS, colours: COLOURS },
    overrides: ({ level, colours }) => ({ startLevel: level, pairsALevel: PAIRS_A_LEVEL, colours }),
    ranking: 'score',
    figures: ['level', 'chain', 'time'],
  },
  blitz: {
    end: () => ({ kind: 'time', ticks: 120 * TICKS_PER_SECOND }),
    ranking: 'score',
    figures: ['chain', 'time'],
  },
  wide: {
    options: { level: LEVELS },
    overrides: ({ level }) => ({
      startLevel: level,
      pairsALevel: PAIRS_A_LEVEL,
      width: 10,
      height: 20,
    }),
    ranking: 'score',
    figures: ['level', 'chain', 'time'],
  },
  zen: {
    options: { colours: COLOURS },
    overrides: ({ colours }) => ({ falls: false, colours }),
    figures: ['chain', 'move', 'sequence'],
    isPractice: true,
  },
  puzzle: {
    overrides: () => ({ ...SET_POSITION, falls: false }),
    figures: ['move'],
    isUnlisted: true,
  },
  lab: {
    overrides: () => ({ ...SET_POSITION }),
    end: () => ({ kind: 'settled' }),
    figures: ['chain'],
    isUnlisted: true,
  },
  versus: {
    overrides: () => ({ startLevel: 5 }),
    end: () => ({ kind: 'rounds', wins: 2 }),
    figures: [],
    isUnlisted: true,
  },
};
