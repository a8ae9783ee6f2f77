// Positions for the match skills of Lines.
import {
  cellAt,
  EMPTY,
  makeField,
  stackHeight,
  withBlocks,
  type Field,
} from '../../../engine/field.ts';
import { garbageRow } from '../../../engine/lines/garbage.ts';
import { fullRows } from '../../../engine/lines/lock.ts';
import { KINDS } from '../../../engine/lines/piece.ts';
import { FIELD_HEIGHT, WELL_HEIGHT, WIDTH } from '../../../engine/lines/player.ts';
import { STANDARD_LINES } from '../../../engine/lines/presets.ts';
import { draw, drawFrom, shuffled, type Random } from '../../../engine/random.ts';
import { plainPlacement, type Placement } from '../../bot.ts';
import { exactly, solveDraft, type Draft as PuzzleDraft } from '../../puzzles/draft.ts';
import { cellsIn, lowest, peeled, spin } from '../../puzzles/lines.ts';
import { KEPT_FREE, stacked } from '../../puzzles/stacker.ts';
import { afterMoves, AT_ONCE, boardWith, type Drafter } from './draft.ts';
import { cheapestFirst, clutterOf, dropsOf } from './simple-play.ts';
import type { Rival, SkillOf } from './task.ts';

const MOST_FIELDS = 10_000;
const QUAD = 4;
/** Every piece enters with a cell in this column, in the first row above the well. */
const ENTRY_COLUMN = 4;

/** `stack` on so many rows of garbage, in which no hole is straight under the last. */
function onGarbage(random: Random, rows: number, stack: Field): Field {
  let hole = draw(random, WIDTH);
  const garbage = lowest(rows).map(() => {
    hole = (hole + 1 + draw(random, WIDTH - 1)) % WIDTH;
    return garbageRow(WIDTH, hole);
  });
  return [...garbage, ...stack, ...makeField(WIDTH, FIELD_HEIGHT)].slice(0, FIELD_HEIGHT);
}

/** So many rows that are full but for one column, less their last pieces. An I comes after those. */
function well(random: Random, rows: number, moves: number): PuzzleDraft | null {
  const x = drawFrom(random, [0, WIDTH - 1, draw(random, WIDTH)]);
  const shaft = lowest(rows + 2).map((y) => ({ x, y, kind: KEPT_FREE }));
  const room = withBlocks(makeField(WIDTH, rows + 2), shaft);
  const pieces = stacked(random, room, cellsIn(lowest(rows)));
  if (!pieces) return null;
  const { left, queue } = peeled(random, pieces, moves - 1);
  const field = withBlocks(makeField(WIDTH, WELL_HEIGHT), left.flat());
  return { field, queue: [...queue, 'I'], goal: exactly('linesAtOnce', rows) };
}

/** A quad or a T-spin that is so many moves away, with `garbage` rows more under it. */
function attackIn(random: Random, moves: number, garbage: number) {
  const draft = draw(random, 2) === 0 ? well(random, QUAD, moves) : spin(random, moves);
  if (!draft) return null;
  const { queue, goal } = draft;
  const field = onGarbage(random, garbage, draft.field);
  const plan = solveDraft('lines', { field, queue, goal }, MOST_FIELDS).solutions.at(0);
  const amount = STANDARD_LINES.attack.clears[goal.kind === 'spin' ? 'full' : 'none'][goal.n];
  return plan?.length === moves ? { field, queue, plan, amount } : null;
}

/** A rival who clears so many rows with an I, at this tick. */
function attacker(random: Random, rows: number, tick: number): Rival | null {
  const stack = well(random, rows, 1);
  if (!stack) return null;
  const field = onGarbage(random, 1 + draw(random, 4), stack.field);
  const drop = dropsOf('lines', field, 'I').find(({ size }) => size === rows);
  if (!drop) return null;
  const attack = { move: plainPlacement(drop.blocks), tick };
  return { board: boardWith('lines', field, ['I']), attack };
}

/** Messy garbage with a few pieces left on top. */
function buried(random: Random, garbage: number): Field | null {
  const pieces = stacked(random, makeField(WIDTH, 2), cellsIn([0]));
  if (!pieces) return null;
  const { left } = peeled(random, pieces, 1 + draw(random, 2));
  const field = onGarbage(random, garbage, withBlocks(makeField(WIDTH, 2), left.flat()));
  return fullRows(field).length === 0 ? field : null;
}

/** The rival's quad is coming, and the player's own attack needs a move or two first. */
const cancel: Drafter = (random) => {
  const moves = drawFrom(random, [1, 2, 2, 3]);
  const own = attackIn(random, moves, 1 + draw(random, 5));
  const rival = own && attacker(random, QUAD, afterMoves(moves - 1));
  if (!own || !rival) return null;
  const { field, queue, plan } = own;
  return { board: boardWith('lines', field, queue), plan, rival, aim: { kind: 'cancel' } };
};

/** A piece other than the attack's own, placed well away from that. */
function moveAside(random: Random, field: Field, { blocks: needed }: Placement): Placement | null {
  const kind = shuffled(random, KINDS).filter((each) => !'IT'.includes(each))[0];
  const drops = dropsOf('lines', field, kind).filter(
    ({ blocks, size }) =>
      size === 0 && blocks.every(({ x }) => needed.every((cell) => Math.abs(cell.x - x) > 1)),
  );
  const best = cheapestFirst(drops, (drop) => clutterOf('lines', drop.field)).at(0);
  return best ? plainPlacement(best.blocks) : null;
}

/** A row or two wait under a low stack. The attack goes into hold until they have risen. */
const take: Drafter = (random) => {
  const own = attackIn(random, 1, 1 + draw(random, 5));
  const aside = own && moveAside(random, own.field, own.plan[0]);
  const rival = aside && attacker(random, 2 + draw(random, 2), AT_ONCE);
  if (!own || !aside || !rival) return null;
  const [kind, other] = [aside.blocks[0].kind, drawFrom(random, [...'JLOSZ'])];
  return {
    board: boardWith('lines', own.field, [...own.queue, kind, other]),
    plan: [aside, own.plan[0]].map((move) => ({ ...move, hold: true })),
    rival,
    aim: { kind: 'send', amount: own.amount },
    isChoice: true,
  };
};

/** The same choice, where what waits would push the stack over the top. */
const refuse: Drafter = (random) => {
  const own = attackIn(random, 1, 10 + draw(random, 4));
  const isFatal = own && cellAt(own.field, ENTRY_COLUMN, WELL_HEIGHT - QUAD) !== EMPTY;
  const rival = isFatal && stackHeight(own.field) < WELL_HEIGHT && attacker(random, QUAD, AT_ONCE);
  if (!own || !rival) return null;
  const board = boardWith('lines', own.field, own.queue);
  return { board, plan: own.plan, rival, aim: { kind: 'cancel' }, isChoice: true };
};

const finish: Drafter = (random) => {
  const own = attackIn(random, drawFrom(random, [1, 2, 2, 3]), 1 + draw(random, 5));
  const theirs = own && buried(random, WELL_HEIGHT + 1 - own.amount);
  if (!own || !theirs) return null;
  const rival = { board: boardWith('lines', theirs) };
  const board = boardWith('lines', own.field, own.queue);
  return { board, plan: own.plan, rival, aim: { kind: 'win' } };
};

const recover: Drafter = (random) => {
  const field = buried(random, 11 + draw(random, 3));
  const rival = attacker(random, 2 + draw(random, 2), afterMoves(1));
  const aim = { kind: 'dig', amount: 3 + draw(random, 2) } as const;
  return field && rival && { board: boardWith('lines', field), rival, aim };
};

/** A skill's kinds of position, each as often as it is to come. */
export const LINES_DRAFTS: Record<SkillOf<'lines'>, Drafter[]> = {
  cancel: [cancel],
  timing: [take, take, refuse],
  finish: [finish],
  recover: [recover],
};
