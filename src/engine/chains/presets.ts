// Saves and replays name these, so a released preset never changes. A new rule is a new preset.
import { frozen } from '../table.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { ChainsRules } from './rules.ts';

/** From the fourth link on, each adds 32, until the multiplier's limit is passed. */
const LATER_LINKS = Array.from({ length: 32 }, (_, index) => 32 * (index + 1));

export const STANDARD_CHAINS = frozen<ChainsRules>({
  game: 'chains',
  width: 6,
  height: 12,
  colours: 4,
  popSize: 4,
  randomiser: 'sequence',
  previews: 2,
  popPreview: true,

  falls: true,
  ticksARow: [48, 40, 34, 28, 24, 20, 16, 13, 10, 8, 6, 5, 4, 3, 2],
  startLevel: 1,
  pairsALevel: null,
  // At the usual speed of 20, that is a row every 2 ticks.
  softDropTicks: 40,
  lockTicks: 32,
  touchDowns: 8,
  pressToLockTicks: 8,
  quickTurnTicks: 20,
  phaseTicks: { fall: 2, land: 16, pop: 50 },

  scoring: {
    blob: 10,
    linkBonus: [0, 8, 16, ...LATER_LINKS],
    colourBonus: [0, 3, 6, 12, 24],
    groupBonus: [0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10],
    maxMultiplier: 999,
  },
  dropPoints: 1,
  allClearPoints: 2100,

  attack: {
    targets: [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1],
    marginTicks: 96 * TICKS_PER_SECOND,
    marginStepTicks: 16 * TICKS_PER_SECOND,
    maxDropPoints: 300,
    allClear: 30,
    rowThresholds: [210, 630, 1050, 1710, 3500, 7000, 14000],
  },
  garbageDelay: 0,
  garbageCap: 30,
  garbagePercent: 100,
  gaugePercent: 100,
  garbageInterval: null,
});

/** Against Lines. At the standard rates a quick Lines player buries any chain before it is built. */
const CROSSPLAY_CHAINS = frozen<ChainsRules>({
  ...STANDARD_CHAINS,
  attack: { ...STANDARD_CHAINS.attack, rowThresholds: [420, 1260, 2520, 4200, 7000, 10500, 14000] },
  garbageDelay: 30,
  gaugePercent: 50,
});

export const CHAINS_PRESETS = { standard: STANDARD_CHAINS, crossplay: CROSSPLAY_CHAINS };
