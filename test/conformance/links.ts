import * as v from 'valibot';
import { makeGoalCode } from '../../src/formats/links/goal-code.ts';
import { findChainsLink, readText } from '../../src/formats/links/read.ts';
import { FormatError, orRefusal } from '../../src/formats/problem.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const CHILD_PLACES = ['up', 'right', 'down', 'left'] as const;

const Pair = v.object({
  axis: v.string(),
  child: v.string(),
  x: v.nullable(v.number()),
  childAt: v.nullable(v.picklist(CHILD_PLACES)),
});
const Goal = v.object({
  code: v.string(),
  colour: v.nullable(v.string()),
  n: v.nullable(v.number()),
});
const Vector = v.union([
  v.object({ url: v.string(), refused: v.literal(true) }),
  v.object({
    url: v.string(),
    field: boardText(/^[.RGBYPO]+$/),
    pairs: v.array(Pair),
    goal: v.nullable(Goal),
  }),
]);

export const links = defineRunner(Vector, (vector) => {
  const opened = orRefusal(() => readText(vector.url, 'lines'));
  if ('refused' in vector) return expectSame('refused', opened instanceof FormatError, true);
  if (opened instanceof FormatError) throw opened;
  if (opened.kind !== 'study') throw new Error('it opened no study');
  const { game, pages } = opened.study;
  const [{ board, goal = null }] = pages;
  expectSame('game', game, 'chains');
  expectSame('field', board.rows, vector.field);

  const placements = findChainsLink(vector.url)?.placements ?? [];
  const pairs = board.queue.map(([axis, child], index) => {
    const placed = placements[index];
    return { axis, child, x: placed?.x ?? null, childAt: placed && CHILD_PLACES[placed.facing] };
  });
  expectSame('pairs', pairs, vector.pairs);
  const firstUnplaced = [...vector.pairs, { x: null }].findIndex(({ x }) => x === null);
  expectSame('pages', pages.length, firstUnplaced + 1);

  const colour = goal?.of === 'coloured' ? 'anyColour' : goal?.of;
  expectSame(
    'goal',
    goal && { code: makeGoalCode(goal)[0], colour, n: goal.n },
    vector.goal && { ...vector.goal, colour: vector.goal.colour ?? 'all', n: vector.goal.n ?? 0 },
  );
});
