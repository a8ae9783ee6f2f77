import type { Bits } from './bits.ts';
import { expand, firstLayer } from './expand.ts';
import { Layer } from './layer.ts';
import { MOVES } from './moves.ts';
import { makeScores } from './scores.ts';
import type { Stakes } from './stakes.ts';

/**
 * Plays a queue with one beam, `width` fields wide, which is far cheaper than choosing a move.
 * Gives, for each pair, the value of the best chain that can be fired by then, and the most points
 * that one has to spare after cancelling. Also gives the last layer, and the fields valued.
 */
export function forecast(bits: Bits, queue: number[][], stakes: Stakes, width: number) {
  const scores = makeScores();
  let layer = firstLayer(bits, stakes);
  const spares: number[] = [];
  let fields = 0;
  const values = queue.map((codes, depth) => {
    const next = new Layer(width * MOVES.length);
    const ply = { stakes, depth, codes, imagined: false, scores, next };
    for (const node of layer.ranked().subarray(0, width)) expand(layer.nodes, node, ply);
    layer = next;
    fields += next.size;
    spares.push(Math.max(next.mostSpare, spares.at(-1) ?? 0));
    return Math.max(0, ...scores.values);
  });
  return { values, spares, layer, fields };
}
