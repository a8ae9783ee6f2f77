import { concerns, meetsGoal, type Pop } from '../../engine/chains/goal.ts';
import { spawnPoint } from '../../engine/chains/pair.ts';
import type { ChainsPlayer } from '../../engine/chains/player.ts';
import { visibleRows } from '../../engine/chains/resolve.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { COLOURS } from '../../engine/chains/sequence.ts';
import { blocksOf, widthOf } from '../../engine/field.ts';
import type { Goal, GoalKind } from '../../engine/goal.ts';
import type { Player } from '../../engine/well.ts';
import { plainPlacement } from '../bot.ts';
import { KINDS } from '../chains/bits.ts';
import { Grid } from './grid.ts';
import { axisColumnOf, childColumnOf, isChildBelow, makeReach } from './reach.ts';
import type { Tree } from './tree.ts';

/** The goals that need `n` groups in one move, that need a clear field, and that add up moves. */
const COUNTS_GROUPS: GoalKind[] = ['links', 'linksAndClear', 'linkColours', 'linkGroups'];
const CLEARS: GoalKind[] = ['clear', 'linksAndClear'];
const ADDS_UP: GoalKind[] = ['colours', 'blobs'];

export function chainsTree(player: Player, goal: Goal, rules: ChainsRules): Tree {
  const { field, piece, queue, pops = [] } = player as ChainsPlayer;
  const pairs = (piece ? [piece.colours, ...queue] : queue).map((pair) =>
    [...pair].map((colour) => KINDS.indexOf(colour)),
  );
  const rows = visibleRows(field);
  const fatal = spawnPoint(field);
  const reachOf = makeReach(rows);
  const grids = Array.from(
    { length: pairs.length + 1 },
    () => new Grid(widthOf(field), rows, rules.popSize),
  );
  for (const { x, kind } of blocksOf(field)) grids[0].drop(x, KINDS.indexOf(kind));
  /** By depth: the links made so far, and how many blobs of each code have been dealt. */
  const histories: (readonly Pop[])[] = [pops];
  const dealt = [[...KINDS].map(() => 0)];
  pairs.forEach((pair, depth) => {
    dealt.push(dealt[depth].map((sum, code) => sum + pair.filter((each) => each === code).length));
  });

  return {
    pieces: pairs.length,

    isHopeful(depth, left) {
      let groups = 0;
      for (let code = 1; code <= COLOURS.length; code++) {
        const present = grids[depth].counts[code];
        const most = present + dealt[depth + left][code] - dealt[depth][code];
        const isStranded = present > 0 && most < rules.popSize;
        if (isStranded && CLEARS.includes(goal.kind) && concerns(goal, KINDS[code])) return false;
        groups += Math.floor(most / rules.popSize);
      }
      return groups >= goal.n || !COUNTS_GROUPS.includes(goal.kind);
    },

    keyAt: (depth) =>
      grids[depth].key + (ADDS_UP.includes(goal.kind) ? histories[depth].join() : ''),

    movesAt(depth) {
      const [axis, child] = pairs[depth];
      return reachOf(grids[depth].heights)[axis === child ? 'oneColour' : 'all'];
    },

    play(depth, move) {
      const grid = grids[depth + 1];
      const pair = pairs[depth];
      grid.copy(grids[depth]);
      const first = isChildBelow(move) ? 1 : 0;
      grid.drop(axisColumnOf(move), pair[first]);
      grid.drop(childColumnOf(move), pair[1 - first]);
      let history = histories[depth];
      for (let pop = grid.pop(); pop; pop = grid.pop()) history = [...history, pop];
      histories[depth + 1] = history;
      const links = history.length - histories[depth].length;
      // Most moves pop nothing, and so bring no count any nearer.
      const mayMeet = links > 0 || goal.n === 0 || goal.kind === 'clear';
      if (mayMeet && meetsGoal(goal, history, links, grid.kindsLeft)) return 'solved';
      return grid.heights[fatal.x] > fatal.y ? 'lost' : 'open';
    },

    placementOf(depth, move) {
      const columns = [axisColumnOf(move), childColumnOf(move)];
      const upper = columns[0] !== columns[1] ? null : isChildBelow(move) ? 0 : 1;
      const blocks = columns.map((x, blob) => ({
        x,
        y: grids[depth].heights[x] + (blob === upper ? 1 : 0),
        kind: KINDS[pairs[depth][blob]],
      }));
      return plainPlacement(blocks.filter(({ y }) => y <= rows));
    },
  };
}
