// Exhaustive searches of the known pieces, for an all clear or for the longest chain. The bots play
// for the long run, so they may pass these up.

import type { ChainsRules } from '../../engine/chains/rules.ts';

import type { LinesRules } from '../../engine/lines/rules.ts';
import { plainPlacement, type Placement, type Situation } from '../bot.ts';
import { bitsOf, HEIGHT, KINDS, SPAWN_COLUMN, WIDTH, type Bits } from '../chains/bits.ts';
import { blocksOfMove, isOpen, measure, MOVES, place, reachOf } from '../chains/moves.ts';
import { resolveBits, scored } from '../chains/resolve.ts';
import { odds } from '../odds/odds.ts';
import { clearableRows, piecesToClear } from '../odds/rows.ts';

/** Keeps a hint quick. It is ample for the seven pieces that a player can see. */
const MOST_VERDICTS = 20_000;
const MOST_PAIRS = 3;

function allClears({ field, pieces, hold, rules }: Situation<LinesRules>): Placement[][] {
  const queue = [pieces[0], hold, ...pieces.slice(1)].join('');
  for (const rows of clearableRows(field)) {
    if (piecesToClear(field, rows) > queue.length) break;
    const found = odds(
      { field, rows, queues: [queue], rules },
      undefined,
      MOST_VERDICTS,
    ).solutions.at(0);
    // That search lets the hold stand at the head of the queue, which the engine does not.
    if (found) return [found.moves.map((move) => ({ ...move, hold: false }))];
  }
  return [];
}

/** For one pair, two and three: the chain with the most points, if it is longer than with fewer. */
function longestChains({ field, pieces, rules }: Situation<ChainsRules>): Placement[][] {
  const pairs = pieces.slice(0, MOST_PAIRS);
  const best = pairs.map(() => ({ links: 1, points: 0, moves: [] as Placement[] }));
  function search(bits: Bits, before: Placement[]): void {
    const depth = before.length;
    const codes = [...pairs[depth]].map((colour) => KINDS.indexOf(colour));
    const heights = new Int32Array(WIDTH);
    measure(bits, heights);
    if (heights[SPAWN_COLUMN] >= HEIGHT) return;
    const reach = reachOf(heights);
    for (const move of MOVES) {
      if (!isOpen(move, heights, reach, codes[0] === codes[1])) continue;
      const after = bits.slice();
      place(after, move, heights, codes);
      const links = resolveBits(after, rules.scoring);
      const { points } = scored;
      const isBetter = links > 1 && (links - best[depth].links || points - best[depth].points) > 0;
      const goesOn = links === 0 && depth + 1 < pairs.length;
      if (!isBetter && !goesOn) continue;
      const blocks = blocksOfMove(move, heights, pairs[depth]);
      const moves: Placement[] = [...before, plainPlacement(blocks)];
      if (isBetter) best[depth] = { links, points, moves };
      else search(after, moves);
    }
  }
  search(bitsOf(field), []);
  return best
    .filter(({ links }, at) => links > Math.max(1, ...best.slice(0, at).map((each) => each.links)))
    .map(({ moves }) => moves);
}

/** The lines that were found, shortest first. */
export function exactLines(situation: Situation): Placement[][] {
  const { rules } = situation;
  return rules.game === 'lines'
    ? allClears({ ...situation, rules })
    : longestChains({ ...situation, rules });
}
