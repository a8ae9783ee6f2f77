import type { Budget } from '../../src/bots/bot.ts';
import { DIG, LEAGUE, STANDARD } from '../../src/bots/lines/weights.ts';
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { think } from '../../src/bots/think.ts';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { RULE_SETS } from '../../src/catalogue/shared-options.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { act, startGame } from '../../src/engine/game.ts';
import { addIncoming } from '../../src/engine/match/garbage.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { sumOf } from '../../src/engine/table.ts';
import { playDig } from '../bench/dig.ts';
import { byScore, type Target } from './tune.ts';

const BUDGET: Budget = { fields: 1200, depth: 4, isSimple: true };
const TICKS_A_PIECE = 27;
const ATTACKS = [1, 2, 3, 4, 5, 5, 5, 5, 7, 9];
/** The rival's rows for every hundred pieces at first, and how many more with each piece. */
const PRESSURE = { first: 90, growth: 0.5 };
/** The most of the bot's attack that the rival can be busy with. */
const MOST_BACKLOG = 12;

/**
 * The pieces for which the bot outlasts a made-up rival, who attacks harder and harder, but has
 * first to cancel what the bot has sent. So attack and defence both count.
 */
function outlast(seed: number, rules: (typeof RULE_SETS)[number]): number {
  const options = { rules: RULE_SETS.indexOf(rules) };
  const rival = { game: 'lines', level: 1 } as const;
  const game = startGame(makeSetup({ game: 'lines', mode: MATCH_MODE, options, rival }, { seed }));
  const [player] = game.players;
  const [garbage] = game.match!.garbage;
  const random = makeRandom(seed, 9);
  let [charge, backlog, next] = [0, 0, ATTACKS.at(-1)!];
  while (!player.outcome) {
    const best = think(situationOf(game, 0, TICKS_A_PIECE), BUDGET).at(0);
    const path = best && findPath(game, 0, best.placement);
    if (!path) break;
    for (const action of path) act(game, 0, action);
    backlog = Math.min(
      backlog + garbage.outgoing + sumOf(garbage.separate.splice(0)),
      MOST_BACKLOG,
    );
    garbage.outgoing = 0;
    charge += (PRESSURE.first + PRESSURE.growth * player.pieces) / 100;
    if (charge < next) continue;
    const cancelled = Math.min(next, backlog);
    addIncoming(garbage, next - cancelled, 0);
    [charge, backlog] = [charge - next, backlog - cancelled];
    next = ATTACKS[draw(random, ATTACKS.length)];
  }
  return player.pieces;
}

const STEPS = {
  clear: 350,
  miniSpin: 400,
  fullSpin: 350,
  wastedT: 300,
  panicHeight: 1.5,
  urgeToDig: 1.5,
  combo: 100,
  later: 12,
  backToBack: 300,
  spareT: 150,
  spareI: 150,
  slot: 400,
  slotTrust: 100,
  slotGap: 50,
  slotWait: 60,
  notch: 170,
  height: 60,
  heightOver15: 400,
  middleOver8: 12,
  lowAtWalls: 35,
  hole: 150,
  overhang: 170,
  rowWithHole: 220,
  rowToDig: 250,
  cellOverHole: 35,
  cellOverTopHole: 100,
  step: 70,
  cliff: 60,
  shaft: 70,
  readyRow: 100,
  wellDepth: 60,
  well: 120,
  waiting: 120,
  risen: 120,
};

export const lines: Target = {
  weights: STANDARD,
  start: {
    clear: [-800, -1750, -2150, -650],
    miniSpin: [-850, -2150],
    fullSpin: [-1000, 100, -350],
    wastedT: -1150,
    panicHeight: 13,
    urgeToDig: 5,
    combo: 0,
    later: 0,
    waiting: 0,
    risen: 0,
    backToBack: 1150,
    towardsSurge: 800,
    spareT: 450,
    spareI: 220,
    slot: [1750, 2800, 3400],
    slotTrust: [500, 820, 920],
    slotGap: -140,
    slotWait: -200,
    notch: 570,
    height: -200,
    heightOver15: -1200,
    middleOver8: -30,
    lowAtWalls: -120,
    hole: -440,
    overhang: -670,
    rowWithHole: -850,
    rowToDig: -850,
    cellOverHole: -55,
    cellOverTopHole: -330,
    step: [0, -145, -320, -730],
    cliff: -160,
    shaft: -130,
    readyRow: 350,
    wellDepth: -205,
    well: [0, -90, 90, 20, 170],
  },
  steps: STEPS,
  seed: 2_000_000,
  trials: 1200,
  lead: byScore((seed) => outlast(seed, 'standard')),
};

export const league: Target = {
  weights: LEAGUE,
  start: Object.fromEntries(Object.keys(lines.start).map((name) => [name, STANDARD[name]])),
  steps: { ...STEPS, towardsSurge: 250 },
  seed: 3_000_000,
  trials: 800,
  lead: byScore((seed) => outlast(seed, 'league')),
};

export const dig: Target = {
  weights: DIG,
  start: {
    line: 100,
    rowInTheWay: [-300, -200, -120, -60],
    gapInTheWay: [-70, -45, -25, -10],
    height: -60,
    hole: -80,
    rowWithHole: -150,
    step: [0, -20, -50, -90, -130],
    shaft: [0, -60, -160],
    shaftOverHole: [0, -40, -120],
    done: 3000,
  },
  steps: {
    line: 80,
    rowInTheWay: 70,
    gapInTheWay: 14,
    height: 30,
    hole: 50,
    rowWithHole: 70,
    step: 25,
    shaft: 50,
    shaftOverHole: 70,
  },
  seed: 4_000_000,
  trials: 1000,
  lead: byScore((seed) => -playDig(seed, 40, { fields: 700, depth: 3 }).pieces),
};
