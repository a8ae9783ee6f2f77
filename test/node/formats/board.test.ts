import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MAX_QUEUE, parseBoard, parseQueue } from '../../../src/formats/board.ts';
import { refusalOf } from '../../support/refusal.ts';

describe('board text', () => {
  it('gives the rows, queue and hold on a field of the usual size', () => {
    expect(parseBoard('lines', { rows: 'XXXXXXXXX.', queue: 'T I', hold: 'O' })).to.deep.equal({
      width: 10,
      height: 20,
      rows: ['XXXXXXXXX.'],
      queue: ['T', 'I'],
      hold: 'O',
    });
  });

  for (const rows of ['R...../GGO...', 'r_____\r\nggo___\n', ' Ｒ・・・・・／G G O . . . ']) {
    it(`reads ${JSON.stringify(rows)} as it was meant`, () => {
      expect(parseBoard('chains', { rows }).rows).to.deep.equal(['R.....', 'GGO...']);
    });
  }

  it('counts a thirteenth row as the hidden one, and grows the field for more', () => {
    const heightFor = (count) => parseBoard('chains', { rows: 'R...../'.repeat(count) }).height;
    expect([0, 13, 14].map(heightFor)).to.deep.equal([12, 12, 13]);
  });

  it('reads a queue with or without separators', () => {
    expect(parseQueue('lines', 'tio, s')).to.deep.equal(['T', 'I', 'O', 'S']);
    expect(parseQueue('chains', ' RGBB YP ')).to.deep.equal(['RG', 'BB', 'YP']);
  });

  for (const [game, text, problem] of [
    ['chains', { rows: 'RRT...' }, { code: 'unknownLetter', letter: 'T' }],
    ['chains', { rows: 'RR🙂...' }, { code: 'unknownLetter', letter: '🙂' }],
    ['chains', { queue: 'RO' }, { code: 'unknownLetter', letter: 'O' }],
    ['chains', { rows: 'RR..../RR' }, { code: 'raggedRows', row: 2, cells: 2, expected: 6 }],
    ['chains', { rows: 'R' }, { code: 'badWidth', found: 1 }],
    ['lines', { rows: 'XXX' }, { code: 'badWidth', found: 3 }],
    ['chains', { rows: 'R...../'.repeat(200) }, { code: 'badHeight', found: 200 }],
    ['chains', { queue: 'RG B' }, { code: 'badQueue', text: 'B' }],
    ['lines', { hold: 'TI' }, { code: 'badQueue', text: 'T I' }],
    ['lines', { queue: 'T'.repeat(MAX_QUEUE + 1) }, { code: 'tooLarge', what: 'queue' }],
    ['lines', { rows: '.'.repeat(20_001) }, { code: 'tooLarge', what: 'text' }],
  ]) {
    it(`is refused in ${game} with ${Object.values(problem).join(' ')}`, () => {
      expect(refusalOf(() => parseBoard(game, { rows: '', ...text }))).to.include(problem);
    });
  }
});
