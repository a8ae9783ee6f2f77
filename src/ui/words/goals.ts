import type { Goal, GoalKind } from '../../engine/goal.ts';
import { translated } from '../language.ts';
import { nameOf } from './captions.ts';

type Subjects = Record<Goal['of'], string>;
type Wording = Record<GoalKind, (count: string, of: string, goal: Goal) => string>;

const isOneColour = ({ of }: Goal) => of !== 'all' && of !== 'coloured';

const plural = ({ n, orMore }: Goal) => (n === 1 && !orMore ? '' : 's');
const counted = (things: string, goal: Goal) => things.replace(/s\b/, plural(goal));

const spinName = ({ kind, n }: Goal) =>
  nameOf({ lines: n, spin: kind === 'spin' ? 'full' : 'mini' });

export const goalWords = translated<{
  subjects: Subjects;
  count: (goal: Goal) => string;
  kinds: Wording;
}>(
  {
    subjects: {
      all: 'blobs, nuisance too',
      coloured: 'coloured blobs',
      R: 'reds',
      G: 'greens',
      B: 'blues',
      Y: 'yellows',
      P: 'purples',
      O: 'nuisance',
    },
    count: ({ n, orMore }) => (orMore ? `${n} or more` : `exactly ${n}`),
    kinds: {
      clear: (_, of, goal) => (goal.of === 'all' ? 'Empty the field' : `Pop all the ${of}`),
      colours: (count, _, goal) => `Pop ${count} colour${plural(goal)} in all`,
      blobs: (count, of, goal) => `In all, pop ${count} ${counted(of, goal)}`,
      links: (count, _, { n, orMore }) =>
        n === 1 && orMore ? 'Pop a group' : `Make a chain of ${count}`,
      linksAndClear: (count, of, goal) =>
        `Make a chain of ${count} that ${goal.of === 'all' ? 'empties the field' : `pops all the ${of}`}`,
      linkColours: (count, _, goal) => `Pop ${count} colour${plural(goal)} at once`,
      linkBlobs: (count, of, goal) => `At once, pop ${count} ${counted(of, goal)}`,
      linkGroups: (count, of, goal) =>
        `At once, pop ${count} group${plural(goal)}${isOneColour(goal) ? ` of ${of}` : ''}`,
      groupSize: (count, of, goal) => `Pop a group of ${count}${isOneColour(goal) ? ` ${of}` : ''}`,
      lines: (count, _, goal) => `Clear ${count} line${plural(goal)}`,
      linesAtOnce: (count, _, goal) => `Clear ${count} line${plural(goal)} at once`,
      attack: (count) => `Send ${count} nuisance at once`,
      combo: (_, __, { n }) => (n === 1 ? 'Clear a line' : `Make a combo of ${n} clears`),
      spin: (_, __, goal) => `Make a ${spinName(goal)}`,
      miniSpin: (_, __, goal) => `Make a ${spinName(goal)}`,
    },
  },
  {
    subjects: {
      all: 'すべて',
      coloured: '色つき',
      R: '赤',
      G: '緑',
      B: '青',
      Y: '黄',
      P: '紫',
      O: 'おじゃま',
    },
    count: ({ orMore }) => (orMore ? '以上' : 'ちょうど'),
    kinds: {
      clear: (_, of, goal) => (goal.of === 'all' ? '全消しする' : `${of}をすべて消す`),
      colours: (count, _, { n }) => `合計で${n}色${count}消す`,
      blobs: (count, of, { n }) => `${of}を合計で${n}個${count}消す`,
      links: (_, __, { n, orMore }) => (orMore ? `${n}連鎖以上を打つ` : `ちょうど${n}連鎖する`),
      linksAndClear: (count, of, goal) =>
        `${goal.n}連鎖${count}で${goal.of === 'all' ? '全消しする' : `${of}をすべて消す`}`,
      linkColours: (count, _, { n }) => `${n}色${count}同時に消す`,
      linkBlobs: (count, of, { n }) => `${of}を${n}個${count}同時に消す`,
      linkGroups: (count, of, { n }) => `${of}を${n}か所${count}同時に消す`,
      groupSize: (count, of, { n }) => `${of}を${n}連結${count}で消す`,
      attack: (count, _, { n }) => `1回の連鎖でおじゃまを${n}個${count}送る`,
      combo: (_, __, { n }) => `${n}手連続でラインを消す`,
      lines: (count, _, { n }) => `${n}ライン${count}消す`,
      linesAtOnce: (count, _, { n }) => `${n}ライン${count}同時に消す`,
      spin: (_, __, goal) => `${spinName(goal)}を決める`,
      miniSpin: (_, __, goal) => `${spinName(goal)}を決める`,
    },
  },
);

export function describeGoal(goal: Goal): string {
  const t = goalWords();
  return t.kinds[goal.kind](t.count(goal), t.subjects[goal.of], goal);
}
