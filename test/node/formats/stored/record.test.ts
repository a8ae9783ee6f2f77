import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  makeRecord,
  parseRecord,
  recordOf,
  tableOf,
} from '../../../../src/formats/stored/record.ts';
import { setupOf, variantOf } from '../../../support/play.ts';
import { newSave, played, problemOf } from '../../../support/sample-saves.ts';

const BOARD = { rows: 'X.........' };
const table = (name, more = {}, challenge = false) =>
  tableOf({
    variant: variantOf(name, more),
    setup: setupOf(name, { seed: 7, ...more }),
    challenge,
  });

describe('a record', () => {
  it('is read back as it was', () => {
    const record = recordOf(played(newSave('chains/endless'), 100), 4, 1e12);
    expect(parseRecord(makeRecord(record))).to.deep.equal(record);
  });

  it('keeps a bot’s speed, and names one that this release lacks', () => {
    const against = (rival) => {
      const record = recordOf(newSave('lines/versus'), 1, 0);
      Object.assign(record.variant.rival, rival);
      return parseRecord(makeRecord(record)).variant.rival;
    };
    const rival = { level: 6, pps: 1.25, isEven: true };
    expect(against(rival)).to.include(rival);
    expect(problemOf(() => against({ pps: 5 }))).to.eql({ code: 'unsupported', name: 'pps=5' });
  });

  it('is refused if its date could not be shown', () => {
    const stored = makeRecord(recordOf(newSave(), 1, 9e15));
    expect(problemOf(() => parseRecord(stored))).to.deep.equal({ code: 'damaged', where: 'date' });
  });
});

describe('ranking tables', () => {
  it('are apart for each game, mode, number of colours, endless game and challenge', () => {
    const keys = [
      table('lines/zen'),
      table('chains/zen'),
      table('lines/marathon'),
      table('lines/marathon', { endless: 1 }),
      table('lines/marathon', BOARD),
      table('lines/marathon', {}, true),
      table('lines/marathon', { seed: 8 }, true),
      table('lines/marathon', { level: 5 }, true),
      table('chains/endless'),
      table('chains/endless', { colours: 5 }),
    ];
    expect(new Set(keys).size).to.equal(keys.length);
  });

  it('are shared by start levels, random seeds and options left at their defaults', () => {
    expect(table('chains/endless', { seed: 9, level: 9 })).to.equal(table('chains/endless'));
  });

  it('are shared by challenges whose seeds deal the same pairs', () => {
    expect(table('chains/wide', { seed: 65536 + 7 }, true)).to.equal(
      table('chains/wide', {}, true),
    );
  });
});
