import { QUARTER_TURNS, type Action } from '../../engine/action.ts';
import type { Spin } from '../../engine/events.ts';
import { EMPTY, type Field } from '../../engine/field.ts';
import { gravityAt, ROW } from '../../engine/lines/gravity.ts';
import { fits, turned, type Kind, type Piece } from '../../engine/lines/piece.ts';
import type { LinesPlayer } from '../../engine/lines/player.ts';
import { spinOf } from '../../engine/lines/spin.ts';
import { SRS } from '../../engine/lines/srs.ts';
import type { Placement, FindPath } from '../bot.ts';
import { SPINS } from './move.ts';

/** Where a piece is, and the last step of the way there. */
interface Stop extends Piece {
  spin: Spin;
  from: Stop | null;
  action: Action;
}

type Step = (field: Field, from: Stop) => Stop | null;

/** From here on, a piece falls several rows between one press and the next. */
const HEAVY = ROW / 2;

function stopAt(
  { kind, facing, x, y }: Piece,
  spin: Spin,
  from: Stop | null,
  action: Action,
): Stop {
  return { kind, facing, x, y, spin, from, action };
}

const slide =
  (action: Action, dx: number, dy: number): Step =>
  (field, from) => {
    const to = stopAt(from, 'none', from, action);
    to.x += dx;
    to.y += dy;
    return fits(SRS, field, to) ? to : null;
  };

const turn =
  (action: keyof typeof QUARTER_TURNS): Step =>
  (field, from) => {
    const { kind, facing, x, y } = from;
    const result = turned(SRS, field, { kind, facing, x, y }, QUARTER_TURNS[action]);
    return (
      result && stopAt(result.piece, spinOf(field, result, QUARTER_TURNS[action]), from, action)
    );
  };

const down = slide('down', 0, -1);

function sink(field: Field, from: Stop): Stop {
  const lower = down(field, from);
  return lower ? sink(field, lower) : from;
}

const LEVEL = [turn('cw'), turn('ccw'), turn('half'), slide('left', -1, 0), slide('right', 1, 0)];
/** A way along the ground is the only kind that gravity cannot spoil. */
const GROUNDED = LEVEL.map((step): Step => (field, from) => {
  const to = step(field, from);
  return to && sink(field, to);
});

/** The ways in which a piece of this kind covers exactly these blocks. */
function posesOf({ blocks }: Placement, kind: Kind): Piece[] {
  const covers = (x: number, y: number) =>
    blocks.some((block) => block.x === x && block.y === y && block.kind === kind);
  return SRS.shapes[kind].flatMap((cells, facing) =>
    blocks
      .map(({ x, y }) => ({ kind, facing, x: x - cells[0][0], y: y - cells[0][1] }))
      .filter(({ x, y }) => cells.every(([dx, dy]) => covers(x + dx, y + dy))),
  );
}

/** Breadth first, so the way found has the fewest steps. */
function find(field: Field, start: Stop, steps: Step[], isGoal: (stop: Stop) => boolean) {
  if (isGoal(start)) return start;
  const keyOf = ({ x, y, facing, spin }: Stop) =>
    ((y * 16 + x) * 4 + facing) * 3 + SPINS.indexOf(spin);
  const seen = new Set([keyOf(start)]);
  const queue = [start];
  for (const from of queue) {
    for (const step of steps) {
      const to = step(field, from);
      if (!to || seen.has(keyOf(to))) continue;
      if (isGoal(to)) return to;
      seen.add(keyOf(to));
      queue.push(to);
    }
  }
  return null;
}

function startOf({ field, piece, hold, queue }: LinesPlayer, holds: boolean): Stop | null {
  if (!piece) return null;
  const live = stopAt(piece, piece.spin, null, 'drop');
  if (!holds) return live;
  const held = stopAt({ ...SRS.spawn, kind: hold ?? queue[0], facing: 0 }, 'none', live, 'hold');
  if (!fits(SRS, field, held)) return null;
  if (down(field, held)) held.y--;
  return held;
}

const actionsTo = ({ from, action }: Stop): Action[] => (from ? [...actionsTo(from), action] : []);
const pathTo = (goal: Stop | null): Action[] | null => goal && [...actionsTo(goal), 'drop'];

/** Moves at the top if that will do, else lands first, and stops in mid-air only if it must. */
export const findLinesPath: FindPath = (anyPlayer, placement) => {
  const player = anyPlayer as LinesPlayer;
  const { field } = player;
  const start = startOf(player, placement.hold && !player.holdSpent);
  if (!start) return null;
  const poses = posesOf(placement, start.kind).filter((pose) => fits(SRS, field, pose));
  if (poses.length === 0) return null;

  const isGoal = (stop: Stop) =>
    poses.some(({ facing, x, y }) => {
      if (stop.facing !== facing || stop.x !== x || stop.y < y) return false;
      const landed = sink(field, stop);
      return landed.y === y && landed.spin === placement.spin;
    });
  const isOpenToSky =
    placement.spin === 'none' &&
    placement.blocks.every(({ x, y }) => field.slice(y).every((row) => row[x] === EMPTY));
  if (gravityAt(player.level) >= HEAVY && !isGoal(start)) {
    const landed = sink(field, start);
    const goal = find(field, landed, GROUNDED, isGoal);
    // Once the piece is down, any other way would have it kick and fall back until it locked.
    if (goal || landed === start) return pathTo(goal);
  }
  const goal =
    (isOpenToSky ? find(field, start, LEVEL, isGoal) : null) ??
    find(field, start, [...LEVEL, sink], isGoal) ??
    find(field, start, [...LEVEL, down], isGoal);
  return pathTo(goal);
};
