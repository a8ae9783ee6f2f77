// The beam search of the Chains bot. Each layer holds the fields after one more pair. Every field
// remembers which first moves lead to it (its roots), so a chain that is found at any depth is
// credited to those moves. After the known pairs the search branches into several imagined queues,
// and a first move scores its average over them.

import { expand } from './expand.ts';
import { FREE, Layer, LINKS, ROOTS, VALUE } from './layer.ts';
import { MOVES } from './moves.ts';
import { credit, creditMean, makeScores, type Scores } from './scores.ts';
import type { Stakes } from './stakes.ts';
import { LINK, PLAY } from './weights.ts';

interface Search {
  stakes: Stakes;
  /** Each is as long as the search is deep, and they all begin with the known pairs. */
  queues: number[][][];
  known: number;
  /** Fields that may still be valued. */
  fields: number;
}

/**
 * Every imagined queue builds on the known pairs, so each of those gets a larger share of the
 * budget.
 */
const KNOWN_SHARE = 3;
/** A line that was left out of the beam is valued at most this far above its own estimate. */
const MAX_OVER_ESTIMATE = 5 * LINK;

const estimateOf = (nodes: Int32Array, node: number) =>
  PLAY.promise * nodes[node + VALUE] + PLAY.room * nodes[node + FREE] + PLAY.unfinished;

/** An even part of what is left of the budget, over the turns still to search. */
function quotaOf({ queues, known, fields }: Search, depth: number, queue: number): number {
  const imagined = queues[0].length - known;
  const share = depth < known ? KNOWN_SHARE : 1;
  const shares = (known - depth) * share + imagined * (queues.length - queue);
  return Math.floor((fields * share) / shares);
}

/**
 * Scores the first moves by what follows from a layer, whose best fields are expanded while the
 * quota lasts. A first move whose fields are all left out is valued by how far it fell short of the
 * leader.
 */
export function explore(search: Search, layer: Layer, depth: number, queue: number): Scores {
  const { stakes, queues, known } = search;
  const { nodes } = layer;
  const ranked = layer.ranked();
  const scores = makeScores();
  let expanded = 0;
  let judged = 0;

  if (depth < queues[queue].length) {
    const quota = Math.max(quotaOf(search, depth, queue), MOVES.length);
    const next = new Layer(Math.min(quota, layer.size * MOVES.length));
    const codes = queues[queue][depth];
    const ply = { stakes, depth, codes, imagined: depth >= known, scores, next };
    // The pair in play is always tried everywhere, whatever the budget.
    const limit = depth === 0 ? quota : Math.min(quota, search.fields);
    while (expanded < ranked.length && next.size + MOVES.length <= limit) {
      judged |= nodes[ranked[expanded] + ROOTS];
      expand(nodes, ranked[expanded++], ply);
    }
    search.fields -= next.size;
    if (next.size > 0) {
      const branches = depth + 1 === known ? queues.map((_, index) => index) : [queue];
      const futures = branches.map((index) => explore(search, next, depth + 1, index));
      creditMean(scores, futures);
    }
  }

  const best = Math.max(...scores.values);
  const bestLinks = scores.links[scores.values.indexOf(best)];
  for (const node of ranked.subarray(expanded)) {
    const roots = nodes[node + ROOTS] & ~judged;
    if (roots === 0) continue;
    // With nothing searched below, a later field may still promise more for the room it has.
    const estimate = estimateOf(nodes, node);
    if (expanded === 0) {
      credit(scores, roots, estimate, nodes[node + LINKS]);
      continue;
    }
    judged |= roots;
    const shortfall = PLAY.promise * (nodes[node + VALUE] - nodes[ranked[0] + VALUE]);
    const value = Math.min(best + PLAY.dropped + shortfall, estimate + MAX_OVER_ESTIMATE);
    // If all that was searched loses, what was not searched is the better hope.
    const hope = best < PLAY.lost / 2 ? estimate + PLAY.buried : value;
    credit(scores, roots, hope, Math.max(bestLinks + (PLAY.dropped + shortfall) / LINK, 0));
  }
  return scores;
}
