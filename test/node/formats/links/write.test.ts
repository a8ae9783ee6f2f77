import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { GOAL_SUBJECTS } from '../../../../src/engine/goal.ts';
import { blocksOfPiece, KINDS } from '../../../../src/engine/lines/piece.ts';
import { SRS } from '../../../../src/engine/lines/srs.ts';
import { makeGoalCode, parseGoalCode } from '../../../../src/formats/links/goal-code.ts';
import { studyOf } from '../../../../src/formats/study.ts';
import { problemOf, studyIn, write } from './opening.ts';

const oneOf = (letters) => fc.constantFrom(...letters);
const word = (letters, length) =>
  fc.string({ unit: oneOf(letters), minLength: length, maxLength: length });
const between = (min, max) => fc.integer({ min, max });
const rows = (letters, width, maxLength) =>
  fc
    .array(word(`....${letters}`, width), { maxLength, size: 'max' })
    .filter(([top]) => top !== '.'.repeat(width));

const chainsBoard = (width, height) =>
  fc.record({
    width: fc.constant(width),
    height: fc.constant(height),
    rows: rows('RGBYPO', width, height + 1),
    queue: fc.array(word('RGBYP', 2)),
    hold: fc.constant(null),
  });
const linesBoard = fc.record({
  width: fc.constant(10),
  height: fc.constant(20),
  rows: rows('IJLOSTZX', 10, 23),
  queue: fc.array(oneOf(KINDS), { maxLength: 4 }),
  hold: fc.option(oneOf(KINDS), { freq: 2 }),
});
const piece = fc
  .record({ kind: oneOf(KINDS), facing: between(0, 3), x: between(2, 7), y: between(2, 20) })
  .map((each) => blocksOfPiece(SRS, each).sort((a, b) => a.y - b.y || a.x - b.x));
const linesPage = fc.record({
  board: linesBoard,
  piece: fc.oneof(piece, fc.constant([])),
  comment: fc.oneof(oneOf(['', 'T spin', '開幕 TSD']), fc.string()),
});

const counted = (kinds, subjects) =>
  fc.record({ kind: oneOf(kinds), of: oneOf(subjects), n: between(0, 63), orMore: fc.boolean() });
const goal = fc.oneof(
  oneOf(GOAL_SUBJECTS).map((of) => ({ kind: 'clear', of, n: 0, orMore: false })),
  counted(['colours', 'links', 'linkColours'], ['all']),
  counted(['blobs', 'linksAndClear', 'linkBlobs', 'linkGroups', 'groupSize'], GOAL_SUBJECTS),
);

const asChains = (board) => studyOf('chains', board);
const anySize = fc.tuple(between(3, 16), between(6, 26)).chain((size) => chainsBoard(...size));

describe('writing and then reading', () => {
  const cases = [
    ['text', 'Lines', linesBoard.map((board) => studyOf('lines', board))],
    ['text', 'Chains', anySize.map(asChains)],
    ['puyop', 'a field and its queue', chainsBoard(6, 12).map(asChains)],
    ['ishikawa', 'a field and its queue', chainsBoard(6, 12).map(asChains)],
    [
      'ishikawa',
      'a puzzle',
      fc.tuple(chainsBoard(6, 12), goal).map((p) => studyOf('chains', ...p)),
    ],
    [
      'fumen',
      'pages with pieces, queues and comments',
      fc.array(linesPage, { minLength: 1, maxLength: 5 }).map((pages) => ({
        game: 'lines',
        options: {},
        pages: pages.map((page, depth) => ({ ...page, depth })),
      })),
    ],
  ];
  for (const [format, what, studies] of cases) {
    it(`keeps ${what} in ${format}`, () =>
      fc.assert(
        fc.property(studies, (study) => {
          expect(studyIn(write(format, study), study.game)).to.deep.equal(study);
        }),
        { seed: 6, numRuns: 150 },
      ));
  }

  it('keeps every goal in its code', () => {
    fc.assert(
      fc.property(goal, (each) => {
        expect(parseGoalCode(makeGoalCode(each))).to.deep.equal(each);
      }),
      { seed: 6 },
    );
  });

  it('keeps a goal whose last digit looks like punctuation', () => {
    for (const n of [62, 63]) {
      const study = studyIn('RRG...');
      study.pages[0].goal = { kind: 'blobs', of: 'R', n, orMore: true };
      expect(studyIn(`${write('ishikawa', study)}.`)).to.deep.equal(study);
    }
  });
});

describe('an export', () => {
  it('as text has the shown page, with its piece in the stack', () => {
    expect(write('text', studyIn('puyop.com/s/_1ac0'), 1)).to.equal('RG....\nqueue: BB');
  });

  it('to a simulator has the moves, and the nuisance between them', () => {
    expect(write('puyop', studyIn('puyop.com/s/_1ac0'), 1)).to.equal(
      'https://www.puyop.com/s/0_1ac0',
    );
    for (const link of [
      'puyop.com/s/800000_081ac8i0',
      'puyop.com/s/_3uh83U3s',
      'puyop.com/s/_3u]U]U3s',
    ]) {
      for (const format of ['puyop', 'ishikawa']) {
        const ends = [link, write(format, studyIn(link))].map((each) => studyIn(each).pages.at(-1));
        expect([ends[1].board, ends[1].piece]).to.eql([ends[0].board, ends[0].piece]);
      }
    }
  });

  it('to a simulator keeps to the stretch that is not redrawn', () => {
    const [first, second] = ['puyop.com/s/_1a', 'puyop.com/s/900_c8'].map((link) => studyIn(link));
    const study = { ...first, pages: [...first.pages, ...second.pages] };
    expect([1, 2].map((at) => write('puyop', study, at).split('/s/')[1])).to.eql([
      '0_1a',
      '900_c8',
    ]);
  });

  it('to fumen does not let a comment pass for a queue', () => {
    const study = studyIn('X.........');
    study.pages[0].comment = '#Q=[](T)';
    const [{ board, comment }] = studyIn(write('fumen', study)).pages;
    expect([board.queue, comment]).to.deep.equal([[], '＃Q=[](T)']);
  });

  const goalOf = (kind, n) => (study) =>
    (study.pages[0].goal = { kind, of: 'all', n, orMore: false });
  const refusals = [
    ['puyop', 'another width', 'RGB', 'unfitSize'],
    ['ishikawa', 'another height', 'RGB...\nheight: 13', 'unfitSize'],
    ['fumen', 'a stack of 24 rows', 'X.........\n'.repeat(24), 'unfitHeight'],
    ['ishikawa', 'a goal of 64', 'RGB...', 'unfitGoal', goalOf('blobs', 64)],
    ['ishikawa', 'a goal of Lines', 'RGB...', 'unfitGoal', goalOf('lines', 2)],
    [
      'fumen',
      'a long comment',
      'X.........',
      'tooLarge',
      ({ pages }) => (pages[0].comment = 'あ'.repeat(700)),
    ],
    [
      'puyop',
      'a long queue',
      'RGB...',
      'tooLarge',
      ({ pages }) => (pages[0].board.queue = Array(1001).fill('RG')),
    ],
  ];
  for (const [format, what, text, code, change] of refusals) {
    it(`to ${format} refuses ${what}`, () => {
      const study = studyIn(text);
      change?.(study);
      expect(problemOf(() => write(format, study))?.code).to.equal(code);
    });
  }
});
