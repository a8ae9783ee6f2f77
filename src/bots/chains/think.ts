import type { ChainsRules } from '../../engine/chains/rules.ts';
import { plainPlacement, type Think } from '../bot.ts';
import { botsCanPlay } from '../scope.ts';
import { explore } from './beam.ts';
import { bitsOf, freeCells, HEIGHT, SPAWN_COLUMN, WIDTH } from './bits.ts';
import { firstLayer } from './expand.ts';
import { futuresOf, MOST_FUTURES } from './futures.ts';
import { blocksOfMove, isOpen, measure, MOVES, place, reachOf } from './moves.ts';
import { resolveBits } from './resolve.ts';
import { stakesIn } from './rival.ts';
import { stakesAlone, type Stakes } from './stakes.ts';

/** Narrower than this, a beam does better to be shallower or to imagine fewer futures. */
const FIELDS_A_TURN = 100;
const FIELDS_A_FUTURE = 2600;
/** A nearly full field is searched this many pairs past the one that would fill it. */
const SPARE_TURNS = 2;
const LINKS_A_PAIR_SEEN = 1.5;

/** A player who looks only a little way ahead settles for a short chain. */
function withAmbition(stakes: Stakes, sight: number): Stakes {
  const ambition = Math.floor(LINKS_A_PAIR_SEEN * (sight + 1));
  return {
    ...stakes,
    success: (links, spare, ticks) =>
      spare >= 0 && links >= ambition ? 1 : stakes.success(links, spare, ticks),
  };
}

const clamped = (least: number, value: number, most: number) =>
  Math.max(least, Math.floor(Math.min(value, most)));

/** Values are in thousandths of a link of the chain expected. */
export const thinkChains: Think<ChainsRules> = (situation, budget) => {
  const { rules, field, pieces, match } = situation;
  if (!botsCanPlay(rules, field) || pieces.length === 0) return [];
  const bits = bitsOf(field);
  const heights = new Int32Array(WIDTH);
  measure(bits, heights);
  if (heights[SPAWN_COLUMN] >= HEIGHT) return [];

  const sight = clamped(1, budget.depth, 1 + budget.fields / FIELDS_A_TURN);
  const depth = clamped(1, sight, Math.max(freeCells(bits) / 2 + SPARE_TURNS, pieces.length));
  const known = Math.min(pieces.length, depth);
  const futures = depth > known ? budget.fields / FIELDS_A_FUTURE : 1;
  const queues = futuresOf(situation, clamped(1, futures, MOST_FUTURES), depth);
  const read = match
    ? stakesIn(match, rules, bits, budget)
    : { stakes: stakesAlone(rules), fields: 0 };
  const stakes = withAmbition(read.stakes, sight);
  const search = { stakes, queues, known, fields: budget.fields - read.fields };
  const scores = explore(search, firstLayer(bits, stakes), 0, 0);

  const reach = reachOf(heights);
  const [codes] = queues[0];
  return MOVES.flatMap((move, index) => {
    if (!isOpen(move, heights, reach, codes[0] === codes[1])) return [];
    const after = bits.slice();
    place(after, move, heights, codes);
    return {
      placement: plainPlacement(blocksOfMove(move, heights, pieces[0])),
      value: Math.round(scores.values[index]),
      now: { links: resolveBits(after) },
      later: { links: Math.round(scores.links[index]) },
    } as const;
  }).sort((a, b) => b.value - a.value);
};
