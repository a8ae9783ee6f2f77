import type { ChainsRules } from '../../engine/chains/rules.ts';
import { COLOURS } from '../../engine/chains/sequence.ts';
import type { Situation, Think } from '../bot.ts';
import { botsCanPlay } from '../scope.ts';
import { explore } from './beam.ts';
import { bitsOf, freeCells, HEIGHT, KINDS, SPAWN_COLUMN, WIDTH } from './bits.ts';
import { Layer, POINTS } from './layer.ts';
import { blocksOfMove, isOpen, measure, MOVES, place, reachOf } from './moves.ts';
import { resolveBits } from './resolve.ts';
import { stakesOf } from './stakes.ts';

/** Narrower than this, a beam does better to be shallower or to imagine fewer futures. */
const FIELDS_A_TURN = 100;
const FIELDS_A_FUTURE = 4000;
/** Two pairs of mixed colours take turns, in each way of dealing four colours between them. */
const FUTURES = ['0123', '0213', '0312', '2301', '1302', '1203'];
/** A nearly full field is searched this many pairs past the one that would fill it. */
const SPARE_TURNS = 2;

/** The colours on show, then others up to the number in play. */
function paletteOf({ field, pieces, rules }: Situation<ChainsRules>): string[] {
  const shown = [...COLOURS].filter((colour) => [...field, ...pieces].join('').includes(colour));
  return [...new Set([...shown, ...COLOURS])].slice(0, Math.max(rules.colours, shown.length));
}

function imagine(known: string[], palette: string[], future: string, depth: number): number[][] {
  return Array.from({ length: depth }, (_, turn) => {
    const at = 2 * (turn - known.length);
    // With three or five colours, each round of two pairs takes up where the last left off.
    const colourAt = (i: number) => palette[(i - (i % 4) + Number(future[i % 4])) % palette.length];
    const pair = known[turn] ?? colourAt(at) + colourAt(at + 1);
    return [...pair].map((colour) => KINDS.indexOf(colour));
  });
}

const between = (least: number, value: number, most: number) =>
  Math.max(least, Math.floor(Math.min(value, most)));

/** Values are in thousandths of a link of the chain expected. */
export const thinkChains: Think<ChainsRules> = (situation, budget) => {
  const { rules, field, pieces, match } = situation;
  if (!botsCanPlay(rules, field) || pieces.length === 0) return [];
  const bits = bitsOf(field);
  const heights = new Int32Array(WIDTH);
  measure(bits, heights);
  if (heights[SPAWN_COLUMN] >= HEIGHT) return [];

  const sight = between(1, budget.depth, 1 + budget.fields / FIELDS_A_TURN);
  const depth = between(1, sight, Math.max(freeCells(bits) / 2 + SPARE_TURNS, pieces.length));
  const known = pieces.slice(0, depth);
  const futures = depth > known.length ? budget.fields / FIELDS_A_FUTURE : 1;
  const palette = paletteOf(situation);
  const queues = FUTURES.slice(0, between(1, futures, FUTURES.length)).map((future) =>
    imagine(known, palette, future, depth),
  );
  const stakes = stakesOf(match, sight, rules);
  const start = new Layer(1);
  start.nodes[start.nodeFor(bits, stakes.incoming) + POINTS] = stakes.points;
  const scores = explore(
    { stakes, queues, known: known.length, fields: budget.fields },
    start,
    0,
    0,
  );

  const reach = reachOf(heights);
  const [codes] = queues[0];
  return MOVES.flatMap((move, index) => {
    if (!isOpen(move, heights, reach, codes[0] === codes[1])) return [];
    const after = bits.slice();
    place(after, move, heights, codes);
    return {
      placement: { hold: false, blocks: blocksOfMove(move, heights, pieces[0]), spin: 'none' },
      value: Math.round(scores.values[index]),
      now: { links: resolveBits(after) },
      later: { links: Math.round(scores.links[index]) },
    } as const;
  }).sort((a, b) => b.value - a.value);
};
