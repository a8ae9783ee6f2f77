// Drafts a Chains puzzle backwards: builds a chain from its last link, then lifts pairs off the top.
import { KINDS } from '../../src/bots/chains/bits.ts';
import { Grid } from '../../src/bots/solver/grid.ts';
import { concerns, meetsGoal } from '../../src/engine/chains/goal.ts';
import { STANDARD_CHAINS } from '../../src/engine/chains/presets.ts';
import { NUISANCE } from '../../src/engine/chains/resolve.ts';
import { EMPTY, makeField, rowsOf, withBlocks } from '../../src/engine/field.ts';
import { draw, shuffled } from '../../src/engine/random.ts';

const WIDTH = 6;
const ROWS = 13;
const TALLEST = 7;
const STEEPEST = 3;
const TRIES = 60;
/** Goals that are met by one wide link, rather than by a long chain. */
const WIDE = ['linkColours', 'linkGroups', 'linkBlobs'];
const OF_A_COLOUR = ['groupSize', 'blobs'];

const fieldOf = (columns) =>
  withBlocks(
    makeField(WIDTH, ROWS),
    columns.flatMap((column, x) => column.map((kind, y) => ({ x, y, kind }))),
  );

const EMPTY_GRID = new Grid(WIDTH, ROWS - 1, STANDARD_CHAINS.popSize);
const grid = new Grid(WIDTH, ROWS - 1, STANDARD_CHAINS.popSize);

/** What each link pops, and the kinds that are left. */
function chainOf(columns) {
  grid.copy(EMPTY_GRID);
  columns.forEach((column, x) => column.forEach((kind) => grid.drop(x, KINDS.indexOf(kind))));
  const links = [];
  for (let pop = grid.pop(); pop; pop = grid.pop()) links.push(pop);
  return { links, left: grid.kindsLeft };
}

const pick = (random, items) => items[draw(random, items.length)];

/** Pushes joined blobs in under others. Null where one would float or stand too high. */
function withGroup(random, columns, kind, size) {
  const x = draw(random, WIDTH);
  const cells = [{ x, y: draw(random, columns[x].length + 1) }];
  while (cells.length < size) {
    const from = pick(random, cells);
    const [dx, dy] = pick(random, [
      [1, 0],
      [-1, 0],
      [0, 1],
    ]);
    const cell = { x: from.x + dx, y: from.y + dy };
    if (!cells.some(({ x, y }) => x === cell.x && y === cell.y)) cells.push(cell);
  }
  const result = columns.map((column) => [...column]);
  for (const { x, y } of cells.sort((a, b) => a.y - b.y)) {
    if (!result[x] || y > result[x].length || result[x].length >= TALLEST) return null;
    result[x].splice(y, 0, kind);
  }
  return result;
}

function buildChain(random, { kind, of, groups }, colours) {
  let columns = Array.from({ length: WIDTH }, () => []);
  const grow = (colour, size, isRight) => {
    const before = columns && chainOf(columns);
    for (let i = 0; columns && i < TRIES; i++) {
      const next = withGroup(random, columns, colour(), size);
      if (next && isRight(chainOf(next), before)) return void (columns = next);
    }
    columns = null;
  };
  const count = ({ links }) => links.flat().filter(([kind]) => kind !== NUISANCE).length;
  const anyColour = () => pick(random, colours);

  const isEmptied = of === 'all' && /clear/i.test(kind);
  for (let spare = isEmptied ? 0 : 2 + draw(random, 5); spare > 0; spare--) {
    grow(anyColour, 1, (after) => count(after) === 0);
  }
  for (let group = 0; group < groups; group++) {
    const size =
      kind === 'groupSize' && group === 0 ? 6 + draw(random, 3) : pick(random, [4, 4, 4, 5]);
    const joinsLink = WIDE.includes(kind) && group > 0 && group < Math.max(2, groups - 1);
    const colour =
      kind === 'colours'
        ? () => colours[group % colours.length]
        : kind === 'blobs' && group % 2 === 0
          ? () => colours[0]
          : anyColour;
    grow(
      colour,
      size,
      (after, before) =>
        count(after) === group + 1 &&
        after.links.length === before.links.length + (joinsLink ? 0 : 1),
    );
  }
  const nuisance = of === NUISANCE ? 3 + draw(random, 3) : pick(random, [0, 0, 0, 1, 2]);
  for (let i = 0; i < nuisance; i++) {
    grow(
      () => NUISANCE,
      1,
      (after, before) =>
        count(after) === count(before) &&
        after.links.length === before.links.length &&
        !after.left.includes(NUISANCE),
    );
  }
  return columns;
}

/** Takes the last move back, in place, so that nothing is left to pop. */
function liftPair(random, columns) {
  const lifts = columns.flatMap((_, x) => [
    [x, x],
    [x, x + 1],
  ]);
  for (const lift of shuffled(random, lifts)) {
    const rest = columns.map((column) => [...column]);
    const pair = lift.map((x) => rest[x]?.pop() ?? EMPTY);
    if (pair.includes(EMPTY) || pair.includes(NUISANCE) || chainOf(rest).links.length > 0) continue;
    columns.splice(0, WIDTH, ...rest);
    return shuffled(random, pair).join('');
  }
  return null;
}

/** The most that the chain achieves. */
function goalFor({ kind, of }, { links: pops, left }) {
  const subject = OF_A_COLOUR.includes(kind) ? pops[pops.length - 1][0][0] : of;
  for (let n = kind === 'clear' ? 0 : 30; n >= 0; n--) {
    const goal = { kind, of: subject, n, orMore: n > 0 };
    if (meetsGoal(goal, pops, pops.length, left)) return goal;
  }
  return null;
}

function draft(random, wish) {
  const colours = shuffled(random, [...'RGBY']).slice(0, wish.groups > 2 ? 4 : 3);
  const columns = buildChain(random, wish, colours);
  const goal = columns && goalFor(wish, chainOf(columns));
  if (!goal || (goal.kind !== 'clear' && goal.n < 2)) return null;
  if (goal.kind === 'blobs' && goal.n < 8) return null;
  const queue = Array.from({ length: wish.moves }, () => liftPair(random, columns)).reverse();
  const rows = rowsOf(fieldOf(columns));
  const isShown = [...rows.join('')].some((kind) => concerns(goal, kind));
  const isEven = columns.every(
    ({ length }, x) => x === 0 || Math.abs(length - columns[x - 1].length) <= STEEPEST,
  );
  return isShown && isEven && !queue.includes(null) ? { goal, queue, rows } : null;
}

// prettier-ignore
const THEMES = [
  ['links'], ['clear'], ['linkColours'], ['clear', 'O'], ['links'], ['groupSize'], ['colours'],
  ['linksAndClear'], ['linkGroups'], ['clear', 'B'], ['links'], ['blobs'], ['linkBlobs', 'coloured'],
];

/** Four pairs have many ways to any goal but these. */
const STRICT_THEMES = [['links'], ['clear'], ['linkColours'], ['linksAndClear']];

/** Chains grow with the moves, and through the puzzles of one length. */
function wishFor({ index, moves, place, count }) {
  const themes = moves < 4 ? THEMES : STRICT_THEMES;
  const [kind, of = 'all'] = themes[index % themes.length];
  const groups =
    2 +
    Math.floor(
      (2 * place) / count +
        [0, 0.5, 1, 2][moves - 1] +
        (kind === 'links' || kind === 'blobs' ? 0.5 : 0),
    );
  return { kind, of, moves, groups: WIDE.includes(kind) ? Math.min(groups, 4) : groups };
}

export const chains = { draft, wishFor };
