import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Builder } from '../../../../src/bots/drills/builder.ts';
import { dealForm } from '../../../../src/bots/drills/forms.ts';
import { dealShape } from '../../../../src/bots/drills/lines-drills.ts';
import { shapeOfOpener } from '../../../../src/bots/drills/shape.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { openerGame, playPlacement } from '../../../support/opener-games.ts';
import { play, playToEnd, record, words } from '../../../support/play.ts';
import { reviewOf } from '../../../support/review-games.ts';

const faultsIn = (recording) =>
  reviewOf(recording).verdicts.flatMap(({ number, mark }) =>
    mark && mark.grade !== 'good' ? number : [],
  );

function played(name, { seed, board }, moves) {
  const recording = record(name, { seed, queue: board.queue.join(' ') });
  for (const placement of moves) playPlacement(recording, placement);
  return recording;
}

describe('a first bag', () => {
  // No drill has these, so nothing can know them by their shape.
  const UNLISTED = {
    'with pieces in the air': '.Z........ ZZ....L... ZTTTLLLJJJ OOTIIIISSJ OO....SS..',
    'that shuts a cell in for a later spin':
      '..Z....... .ZZSS..... .ZSSL....J OOLLL.TTTJ OOIIII.TJJ',
    'with a tower': 'I......... I.......S. IJL....ZSS IJL.OOZZTS JJLLOOZTTT',
  };
  const gameOf = (rows) => openerGame(makeField(10, 40, words(rows)), 1);

  for (const [kind, rows] of Object.entries(UNLISTED)) {
    it(`${kind} is sound for what it offers`, () => {
      expect(faultsIn(gameOf(rows))).to.eql([]);
    });
  }

  it('is not blamed for what is dropped on it afterwards', () => {
    const recording = gameOf(UNLISTED['with a tower']);
    playToEnd(recording, 'drop next', 8);
    expect(Math.min(...faultsIn(recording))).to.be.within(8, 15);
  });

  it('that offers nothing is faulted', () => {
    const recording = record('lines/zen', { queue: 'O I S Z T L J' });
    play(recording, 'drop next '.repeat(7));
    expect(faultsIn(recording)).not.to.be.empty;
  });
});

describe('a set-up that the bot would not have built', () => {
  it('is sound in Lines once it has paid, bags later', () => {
    const exercise = dealShape(shapeOfOpener('dt'), 1, true);
    const moves = new Builder(exercise.target).wayWith(exercise.board.queue);
    expect(faultsIn(played('lines/zen', exercise, moves))).to.eql([]);
  });

  it('is sound in Chains once it is a chain', () => {
    const exercise = dealForm('under-tail', 100);
    expect(faultsIn(played('chains/zen', exercise, exercise.solution.slice(0, -1)))).to.eql([]);
  });
});
