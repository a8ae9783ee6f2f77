// tetris-fumen, which most viewers use, is the judge of both directions.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { studyIn, write } from './opening.ts';

const KINDS = [...'IJLOSTZ'];
const oneOf = (values) => fc.constantFrom(...values);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const between = (min, max) => fc.integer({ min, max });
const word = (letters, minLength, maxLength) =>
  fc.string({ unit: oneOf(letters), minLength, maxLength });

const row = fc.oneof(word('___IJLOSTZX', 10, 10), oneOf(['XXXXXXXXXX', 'XXXX__XXXX']));
const quiz = fc
  .tuple(word('IOT', 0, 1), word('IOT', 0, 1), word('IOT', 0, 4), oneOf(['', ';hint']))
  .map(([hold, current, next, text]) => `#Q=[${hold}](${current})${next}${text}`);
const page = fc.record({
  field: maybe(
    fc
      .tuple(fc.array(row, { maxLength: 23 }), row)
      .map(([rows, under]) => Field.create(rows.join(''), under)),
  ),
  operation: maybe(
    fc.record({
      type: fc.oneof(oneOf(KINDS), oneOf('IOT')),
      rotation: oneOf(['spawn', 'right', 'reverse', 'left']),
      x: between(2, 7),
      y: between(2, 20),
    }),
  ),
  comment: maybe(fc.oneof(quiz, oneOf(['', 'T spin', '開幕 TSD 100%']))),
  flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }),
});
const fumens = fc.array(page, { minLength: 1, maxLength: 8 }).map((pages) => encoder.encode(pages));

const cellsOf = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
const sorted = (letters) => [...letters].sort().join('');

/** Its pages as the library reads them, and as we do, in the same terms. */
function bothReadings(fumen) {
  const [theirs, ours] = [decoder.decode(fumen), studyIn(fumen).pages];
  const shown = (rows, piece, text) => ({ rows, piece, text });
  return [
    theirs.map(({ field, operation, comment }) =>
      shown(
        field.str({ garbage: false }).replaceAll('_', '.'),
        operation ? operation.type + cellsOf(Mino.from(operation).positions()) : '',
        comment.replace(/^#Q=[^;]*;?/, ''),
      ),
    ),
    ours.map(({ board, piece, comment }) =>
      shown(board.rows.join('\n'), (piece[0]?.kind ?? '') + cellsOf(piece), comment),
    ),
  ];
}

const forAll = (check) => fc.assert(fc.property(fumens, check), { seed: 115, numRuns: 150 });

describe('fumen, beside tetris-fumen,', () => {
  it('reads the same fields, pieces and comments', () =>
    forAll((fumen) => {
      const [theirs, ours] = bothReadings(fumen);
      expect(ours).to.eql(theirs);
    }));

  it('has the same pieces left in a quiz on each page', () =>
    forAll((fumen) => {
      const { pages } = studyIn(fumen);
      decoder.decode(fumen).forEach(({ comment, operation }, index) => {
        const left = /^#Q=([^;]*)/.exec(comment)?.[1].replace(/\W/g, '') ?? '';
        const { hold, queue } = pages[index].board;
        const ours = (hold ?? '') + queue.join('');
        const isTaken = ours.length < left.length;
        expect(sorted(ours + (isTaken ? operation.type : ''))).to.equal(sorted(left));
      });
    }));

  it('writes what the library reads the same, and what it would write itself', () =>
    forAll((fumen) => {
      const written = write('fumen', studyIn(fumen));
      expect(bothReadings(written)[0]).to.eql(bothReadings(fumen)[0]);
      const pages = decoder.decode(written).map(({ field, operation, comment }) => ({
        ...{ field, operation, comment },
        flags: { lock: true },
      }));
      expect(written).to.equal(`https://fumen.zui.jp/?${encoder.encode(pages)}`);
    }));

  it('counts more than 64 unchanged pages', () => {
    const fumen = encoder.encode(Array.from({ length: 130 }, () => ({})));
    expect(write('fumen', studyIn(fumen))).to.equal(`https://fumen.zui.jp/?${fumen}`);
  });

  it('reads the lower field of version 110', () => {
    const [theirs, ours] = bothReadings('v110@neD3vbVnB7eATFA');
    expect(ours).to.eql(theirs);
    expect(ours[1].rows).to.equal('......T...\nXXXX.TTT..');
  });
});
