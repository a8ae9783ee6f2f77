import { expect } from 'chai';
import { conditionsOf, tablesOf } from '../../../../src/features/records/tables.ts';
import { recordOf } from '../../../../src/formats/stored/record.ts';
import { newSave } from '../../formats/sample-saves.ts';
import { setupOf, variantOf } from '../../play.ts';

/** Takes games oldest first, and gives them newest first, as storage does. */
const history = (name, games) =>
  games
    .map(({ choices, ...rest }, order) => ({
      ...recordOf(newSave(name), order, 0),
      variant: variantOf(name, choices),
      setup: setupOf(name, choices),
      ...rest,
    }))
    .reverse();

describe('the tables of a mode', () => {
  it('show the ten best, and chart the last fifty in the order played', () => {
    const scores = Array.from({ length: 60 }, (_, index) => 100 - index);
    const [table] = tablesOf(
      history(
        'lines/ultra',
        scores.map((score) => ({ score })),
      ),
    );
    expect(table.best.map(({ score }) => score)).to.deep.equal(scores.slice(0, 10));
    expect(table.progress).to.deep.equal(scores.slice(10));
    expect(table.longestChain).to.equal(undefined);
  });

  it('find the longest chain outside the ten best too', () => {
    const games = Array(10).fill({ score: 900, counts: { chain: 2 } });
    const [table] = tablesOf(history('chains/blitz', [...games, { counts: { chain: 11 } }]));
    expect(table.longestChain).to.equal(11);
  });

  it('leave out races that were not finished', () => {
    const finished = { outcome: 'finished', ticks: 900 };
    expect(tablesOf(history('lines/sprint', [{ ticks: 5 }]))).to.deep.equal([]);
    expect(tablesOf(history('lines/sprint', [finished, { ticks: 5 }]))[0].progress).to.eql([900]);
  });

  it('name what sets each apart, the last played first', () => {
    const labels = (name, games) =>
      tablesOf(history(name, games)).map(({ best }) => conditionsOf(best[0]).join(', '));
    expect(
      labels('chains/endless', [
        { choices: { level: 5 } },
        {},
        { choices: { colours: 3 } },
        { challenge: true, choices: { seed: 65536 + 9, level: 2 } },
      ]),
    ).to.deep.equal(['Sequence 9, Start level 2, 4 colours', '3 colours', '4 colours']);
    expect(labels('lines/marathon', [{ choices: { endless: 1 } }, {}])).to.eql([
      '',
      'No finish line',
    ]);
  });
});
