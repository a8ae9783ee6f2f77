import { describe, it } from 'node:test';
import { expect } from 'chai';
import { describeGoal } from '../../../src/words/goals.ts';
import { goalOf } from '../../support/puzzle.ts';

describe('a goal in English', () => {
  for (const [goal, words] of [
    ['lines 1', 'Clear exactly 1 line'],
    ['lines 1+', 'Clear 1 or more lines'],
    ['linesAtOnce 1', 'Clear exactly 1 line at once'],
    ['linesAtOnce 4', 'Clear exactly 4 lines at once'],
    ['colours 1', 'Pop exactly 1 colour in all'],
    ['linkColours 1', 'Pop exactly 1 colour at once'],
    ['linkGroups 1 R', 'At once, pop exactly 1 group of reds'],
    ['blobs 1', 'In all, pop exactly 1 blob, nuisance too'],
    ['blobs 8 G', 'In all, pop exactly 8 greens'],
    ['linkBlobs 1 O', 'At once, pop exactly 1 nuisance'],
  ]) {
    it(`reads "${words}"`, () => expect(describeGoal(goalOf(goal))).to.equal(words));
  }
});
