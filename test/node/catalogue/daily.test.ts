import { describe, it } from 'node:test';
import { expect } from 'chai';
import { dayBefore, dayOf, runOfDays } from '../../../src/catalogue/daily.ts';

const at = (day, offset = 0) => ({ day, offset });
const run = (days, today) =>
  runOfDays(
    days.map((day) => at(day)),
    at(today),
  );

describe('a day', () => {
  it('is the local date', () => {
    expect(
      [new Date(2027, 0, 31, 0, 0), new Date(2027, 0, 31, 23, 59)].map((date) => dayOf(date)),
    ).to.eql([20270131, 20270131]);
    expect([20270101, 20280301].map(dayBefore)).to.eql([20261231, 20280229]);
  });
});

describe('a run of days', () => {
  const days = [20261220, 20261230, 20261231, 20261231, 20270101];

  it('lasts through the next day, and no longer', () => {
    expect([20270101, 20270102, 20270103].map((today) => run(days, today))).to.eql([3, 3, 0]);
    expect(run([], 20270101)).to.equal(0);
  });

  it('is whole while the clock is put back, and after it has been far ahead', () => {
    expect(run(days, 20261230)).to.equal(3);
    expect(run([...days, 20400101], 20270102)).to.equal(3);
  });

  it('steps over a day that was lost by flying east, but not by flying west', () => {
    expect(runOfDays([at(20270101, 600), at(20270103, -780)], at(20270103, -780))).to.equal(2);
    expect(runOfDays([at(20270101, 600)], at(20270103, -780))).to.equal(1);
    expect(runOfDays([at(20270101, -780), at(20270103, 600)], at(20270103, 600))).to.equal(1);
  });
});
