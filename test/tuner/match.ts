import type { Budget } from '../../src/bots/bot.ts';
import { MATCH } from '../../src/bots/lines/weights.ts';
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { think } from '../../src/bots/think.ts';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { stackHeight } from '../../src/engine/field.ts';
import { act, startGame, tick } from '../../src/engine/game.ts';
import { receiveAll } from '../../src/engine/match/attacks.ts';
import type { Target } from './tune.ts';

const BUDGET: Budget = { fields: 2000, depth: 6 };
const TICKS_A_PIECE = 27;
const PIECES = 150;
const SEATS = [0, 1];
/** A load is the height of a stack with the rows that wait. Topping out counts as this one. */
const FATAL_LOAD = 24;
/** A peak that is this many rows higher is about e times as rare. */
const ROWS_OF_RARITY = 3.5;

/**
 * Two sets of weights play the start of a round of Lines against each other. Good bots seldom top
 * out, so the lead goes to the one that came less near to it.
 */
function lead(seed: number, use: (set: number) => void): number {
  const rival = { game: 'lines', level: 1 } as const;
  const game = startGame(makeSetup({ game: 'lines', mode: MATCH_MODE, rival }, { seed }));
  const peaks = [0, 0];
  for (let piece = 0; piece < PIECES && !game.players.some(({ outcome }) => outcome); piece++) {
    for (const seat of SEATS) {
      use(seat);
      const situation = situationOf(game, seat, TICKS_A_PIECE);
      const load = stackHeight(situation.field) + (situation.match?.incoming ?? 0);
      peaks[seat] = Math.max(peaks[seat], Math.min(load, FATAL_LOAD - 1));
      const best = think(situation, BUDGET).at(0);
      const path = best && findPath(game, seat, best.placement);
      for (const action of path?.slice(0, -1) ?? []) act(game, seat, action);
    }
    for (let left = TICKS_A_PIECE; left > 0; left--) {
      for (const seat of tick(game)) receiveAll(game, seat);
    }
    for (const seat of SEATS) act(game, seat, 'drop');
  }
  const [first, second] = game.players.map(({ outcome }, seat) =>
    Math.exp((outcome === 'lost' ? FATAL_LOAD : peaks[seat]) / ROWS_OF_RARITY),
  );
  return second - first;
}

export const match: Target = {
  weights: MATCH,
  start: {
    clear: [-423, -1096, -1581, -591],
    miniSpin: [-802, -911],
    fullSpin: [-1403, -41, 331],
    wastedT: -250,
    panicHeight: 12,
    combo: 538,
    waiting: 94,
    risen: 496,
    backToBack: -3,
    spareT: 1049,
    spareI: 1171,
    slot: [1547, 2312, 3337],
    height: 2,
    heightOver15: -788,
    middleOver8: -35,
    rowWithHole: -742,
    holeUnderHole: 716,
    rowToDig: -482,
    cliff: -200,
    readyRow: 334,
    wellDepth: -354,
    trust: 100,
    wariness: 4,
    attack: -58,
    rowAcross: -194,
    danger: 75,
    safeLoad: 11,
  },
  steps: {
    clear: 300,
    wastedT: 300,
    panicHeight: 2,
    combo: 250,
    waiting: 150,
    risen: 200,
    backToBack: 300,
    spareT: 300,
    spareI: 300,
    height: 50,
    heightOver15: 300,
    middleOver8: 20,
    rowWithHole: 250,
    holeUnderHole: 250,
    rowToDig: 250,
    cliff: 60,
    readyRow: 90,
    wellDepth: 70,
    trust: 25,
    wariness: 8,
    attack: 300,
    rowAcross: 200,
    danger: 25,
    safeLoad: 1.5,
  },
  seed: 5_100_000,
  trials: 500,
  lead,
};
