import { stackHeight } from '../../engine/field.ts';
import type { Goal } from '../../engine/goal.ts';
import { meetsGoal } from '../../engine/lines/goal.ts';
import { CELLS_A_PIECE, KINDS } from '../../engine/lines/piece.ts';
import { WELL_HEIGHT, WIDTH, type LinesPlayer } from '../../engine/lines/player.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import { SRS } from '../../engine/lines/srs.ts';
import type { Player } from '../../engine/well.ts';
import {
  columnsOf,
  countBits,
  fill,
  heightOf,
  makeColumns,
  removeRows,
  usedRows,
  type Columns,
} from '../lines/columns.ts';
import { generate, MOST_MOVES } from '../lines/generate.ts';
import { blocksOfMove, kindOf, shapeOf, spinNameOf, xOf, yOf, type Move } from '../lines/move.ts';
import { isLockedOut } from '../lines/position.ts';
import { T } from '../lines/shapes.ts';
import { botsCanPlay } from '../scope.ts';
import type { Tree } from './tree.ts';

/** Above this, a piece could climb out of the rows that the move generator follows. */
const TALLEST_STACK = WELL_HEIGHT + 3;

const NONE = -1;
/** Added to the generator's move when hold comes first. */
const HOLD = 1 << 16;

interface Position {
  columns: Columns;
  lines: number;
  streak: number;
  /** Kinds, and the index in the queue of the next to come. */
  current: number;
  held: number;
  next: number;
}

const generated = new Int32Array(MOST_MOVES);
const rowsByGap = new Int32Array(WIDTH + 1);

/** The fewest cells that would complete `lines` rows. */
function cellsToClear(columns: Columns, lines: number): number {
  rowsByGap.fill(0);
  for (let y = heightOf(usedRows(columns)) - 1; y >= 0; y--) {
    let gap = WIDTH;
    for (let x = 0; x < WIDTH; x++) gap -= (columns[x] >> y) & 1;
    rowsByGap[gap]++;
  }
  let cells = 0;
  for (let gap = 1; gap < WIDTH; gap++) {
    const rows = Math.min(lines, rowsByGap[gap]);
    cells += rows * gap;
    lines -= rows;
  }
  return cells + lines * WIDTH;
}

function leavesOverhang(columns: Columns, move: Move): boolean {
  const { xs, ys } = shapeOf(move);
  // A shape's cells are in order of column, and from the bottom of each.
  return xs.some((x, i) => x !== xs[i - 1] && yOf(move) + ys[i] > heightOf(columns[xOf(move) + x]));
}

const canAppear = (columns: Columns, kind: number) =>
  SRS.shapes[KINDS[kind]][0].every(
    ([dx, dy]) => ((columns[SRS.spawn.x + dx] >> (SRS.spawn.y + dy)) & 1) === 0,
  );

export function linesTree(anyPlayer: Player, goal: Goal, rules: LinesRules): Tree | null {
  const player = anyPlayer as LinesPlayer;
  if (!player.piece || stackHeight(player.field) > TALLEST_STACK) return null;
  if (!botsCanPlay(rules, player.field)) return null;
  const queue = player.queue.map((kind) => KINDS.indexOf(kind));
  const pieces = 1 + queue.length + (player.hold ? 1 : 0);
  const start = {
    lines: player.counts.lines,
    streak: player.streak,
    current: KINDS.indexOf(player.piece.kind),
    held: player.hold ? KINDS.indexOf(player.hold) : NONE,
    next: 0,
  };
  const positions = Array.from({ length: pieces + 1 }, (): Position => {
    return { ...start, columns: makeColumns() };
  });
  positions[0].columns.set(columnsOf(player.field));
  const needsT = goal.kind === 'spin' || goal.kind === 'miniSpin';

  return {
    pieces,

    isHopeful(depth, left) {
      const { columns, lines, streak, current, held, next } = positions[depth];
      const cells = CELLS_A_PIECE * left;
      if (goal.kind === 'clear') {
        const total = columns.reduce((sum, column) => sum + countBits(column), cells);
        return total % WIDTH === 0 && total >= WIDTH * countBits(usedRows(columns));
      }
      if (goal.kind === 'combo') return streak + left >= goal.n;
      if (needsT && current !== T && held !== T && !queue.includes(T, next)) return false;
      const wanted = goal.n - (goal.kind === 'lines' ? lines : 0);
      return wanted >= 0 && cellsToClear(columns, wanted) <= cells;
    },

    keyAt(depth) {
      const { columns, streak, current, held } = positions[depth];
      return `${columns.join()} ${current} ${held} ${goal.kind === 'combo' && streak}`;
    },

    movesAt(depth, left) {
      const { columns, current, held, next } = positions[depth];
      const moves: number[] = [];
      const add = (kind: number, hold: number) => {
        if (kind === NONE || (needsT && left === 1 && kind !== T)) return;
        const count = generate(columns, kind, rules, true, generated);
        for (let i = 0; i < count; i++) moves.push(generated[i] + hold);
      };
      add(current, 0);
      // Swapping a piece for its like only helps the one in play, by bringing it back to the top.
      if (rules.hold && (depth === 0 ? !player.holdSpent : held !== current)) {
        add(held === NONE ? (queue.at(next) ?? NONE) : held, HOLD);
      }
      if (left === 1) return moves;
      // Of two orders of the same placements, the first found is kept: let it be the easier one.
      const isFlush = (move: number) => !leavesOverhang(columns, move % HOLD);
      return [...moves.filter(isFlush), ...moves.filter((move) => !isFlush(move))];
    },

    play(depth, heldMove) {
      const from = positions[depth];
      const to = positions[depth + 1];
      const { columns } = to;
      const move = heldMove % HOLD;
      columns.set(from.columns);
      const full = fill(columns, move);
      removeRows(columns, full);
      const lines = countBits(full);
      to.lines = from.lines + lines;
      to.streak = lines > 0 ? from.streak + 1 : 0;
      const spin = kindOf(move) === T ? spinNameOf(move) : 'none';
      const clear = { lines, spin, allClear: usedRows(columns) === 0 };
      if (meetsGoal(goal, clear, to.lines, to.streak)) return 'solved';

      const holds = heldMove >= HOLD;
      const next = from.next + (holds && from.held === NONE ? 1 : 0);
      const held = holds ? from.current : from.held;
      to.current = next < queue.length ? queue[next] : held;
      to.held = next < queue.length ? held : NONE;
      to.next = next + 1;
      return isLockedOut(move, lines, rules) ||
        to.current === NONE ||
        !canAppear(columns, to.current)
        ? 'lost'
        : 'open';
    },

    placementOf: (_, move) => ({
      hold: move >= HOLD,
      blocks: blocksOfMove(move % HOLD),
      spin: spinNameOf(move % HOLD),
    }),
  };
}
