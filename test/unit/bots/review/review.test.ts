import { expect } from 'chai';
import { HINT_BUDGETS } from '../../../../src/bots/levels.ts';
import { judge } from '../../../../src/bots/review/judge.ts';
import { chainInReach, holes, readyRows } from '../../../../src/bots/review/measures.ts';
import { lastMoves } from '../../../../src/bots/review/moves.ts';
import { review } from '../../../../src/bots/review/review.ts';
import { worstOf } from '../../../../src/bots/review/worst.ts';
import { situationOf } from '../../../../src/bots/situation.ts';
import { isRace } from '../../../../src/catalogue/catalogue.ts';
import { withBlocks } from '../../../../src/engine/field.ts';
import { play, playToEnd, record, setupOf, variantOf } from '../../play.ts';
import { botGame, FIRST_SEAT, packed } from './games.ts';

const BUDGET = { fields: 3000, depth: 4 };

/** The review of a bot's game that has, once, its least liked move that `isBlunder`. */
function reviewWithBlunder(name, isBlunder, seed = 1) {
  let planted;
  const recording = botGame(setupOf(name, { seed }), 18, BUDGET, (choices, number, { field }) => {
    const blunder =
      !planted &&
      number >= 9 &&
      choices.findLast((choice) =>
        isBlunder(field, withBlocks(field, choice.placement.blocks), choice),
      );
    if (blunder) planted = { number, blocks: blunder.placement.blocks };
    return blunder || choices[0];
  });
  const named = review(packed(recording), FIRST_SEAT).mistakes.find(
    ({ number }) => number === planted.number,
  );
  expect(named?.played.placement.blocks).to.have.deep.members(planted.blocks);
  return named;
}

describe('a review', function () {
  this.timeout(30_000);

  it('names a hole planted in a bot’s game of Lines', () => {
    const coversHoles = (before, after) =>
      holes(after) >= holes(before) + 3 && readyRows(after) >= readyRows(before);
    expect(reviewWithBlunder('lines/marathon', coversHoles).reason).to.equal('coveredHole');
  });

  it('names a trigger buried in a bot’s game of Chains', () => {
    const buries = (before, after, { now }) =>
      now.links === 0 && chainInReach(before) >= 3 && chainInReach(after) <= 1;
    expect(reviewWithBlunder('chains/endless', buries, 4).reason).to.equal('buriedTrigger');
  });

  it('finds no fault with the bot’s own moves, and reports its progress', () => {
    const progress = [];
    const recording = botGame(setupOf('lines/zen'), 12, HINT_BUDGETS.lines);
    const { mistakes, charts } = review(packed(recording), FIRST_SEAT, (fraction) =>
      progress.push(fraction),
    );
    expect(mistakes).to.eql([]);
    expect(charts.map(({ values }) => values.length)).to.eql([12, 12]);
    expect(progress.length).to.be.at.least(12);
    expect(progress).to.eql(progress.toSorted((a, b) => a - b));
  });

  it('is empty for a game without a move', () => {
    expect(review(packed(record('chains/zen')), FIRST_SEAT)).to.deep.include({
      last: 0,
      mistakes: [],
    });
  });
});

describe('the moves of a replay', () => {
  it('count a hold as part of the move, and keep what was seen before it', () => {
    const recording = record('lines/zen', { queue: 'T I O' });
    const seen = situationOf(recording.game, 0);
    play(recording, 'hold drop drop left');
    const [first, ...others] = lastMoves(recording.replay, FIRST_SEAT, 9);
    expect(first.situation).to.eql(seen);
    expect(first.played.hold).to.equal(true);
    expect(first.played.blocks[0].kind).to.equal('I');
    expect(others.map(({ board }) => [board.queue[0], board.hold])).to.eql([['O', 'T']]);
  });

  it('are the last ones of a long game', () => {
    const recording = record('lines/zen');
    play(recording, 'drop*7');
    expect(lastMoves(recording.replay, FIRST_SEAT, 3).map(({ number }) => number)).to.eql([
      5, 6, 7,
    ]);
  });

  it('can be those of the second seat', () => {
    const recording = record('chains/versus', { rival: 'lines' });
    for (const seat of [1, 0, 1]) recording.act(seat, 'drop');
    const moves = lastMoves(recording.replay, { seat: 1, isRace: false }, 9);
    expect(moves.map(({ played }) => played.blocks.length)).to.eql([4, 4]);
  });

  it('are the first player’s in a match, through every round', () => {
    const recording = record('lines/versus');
    recording.act(1, 'drop');
    playToEnd(recording, 'drop 1');
    const moves = lastMoves(recording.replay, FIRST_SEAT, 99);
    expect(moves.map(({ number }) => number)).to.eql(
      Array.from({ length: recording.game.players[0].pieces }, (_, index) => index + 1),
    );
    expect(moves.filter(({ board }) => board.rows.length === 0)).to.have.length(2);
  });
});

describe('the reason for a move', function () {
  this.timeout(30_000);
  const WELL = 'XXXXXXXXX. '.repeat(4);

  function verdict(name, rows, queue, script) {
    const recording = record(name, { rows, queue });
    play(recording, `${script} drop`);
    const mistake = judge(
      lastMoves(recording.replay, { seat: 0, isRace: isRace(variantOf(name)) }, 1)[0],
      HINT_BUDGETS[name.split('/')[0]],
    );
    return mistake?.cost >= 1 ? mistake.reason : null;
  }

  for (const [reason, ...position] of [
    ['blockedWell', 'lines/zen', WELL, 'O L J S Z I', 'right*4'],
    ['missedClear', 'lines/zen', WELL, 'I O S Z L J', 'left*3'],
    ['toppedOut', 'chains/zen', '..O... '.repeat(10), 'RG BY RG', ''],
    ['smallPop', 'chains/zen', '.....Y GG...Y RRBB.Y', 'YY RB GB', 'right*3'],
  ]) {
    it(`is ${reason} where that is what went wrong`, () => {
      expect(verdict(...position)).to.equal(reason);
    });
  }

  it('faults an early chain only where there was room to build on', () => {
    const [chain, pairs] = ['.GB... RRGB.. RGGBB.', 'RY YB GY'];
    const fire = (rows) => verdict('chains/zen', rows, pairs, 'left*2');
    expect(fire(chain)).to.equal('firedEarly');
    expect(fire(`${chain} ${'YBYRYR BYRYRY '.repeat(3)} YBYRYR`)).to.equal(null);
  });

  it('faults a small clear only where big ones are the aim', () => {
    const single = ['XXXXXX.... '.repeat(4), 'I O L J I T', 'right*3'];
    expect(verdict('lines/marathon', ...single)).to.equal('smallClear');
    expect(verdict('lines/sprint', ...single)).to.equal(null);
  });
});

describe('the mistakes named', () => {
  const named = (...list) =>
    worstOf(list.map(([number, reason, cost]) => ({ number, reason, cost }))).map(
      ({ number }) => number,
    );

  it('leave out what follows from a mistake, and what cost little', () => {
    expect(
      named(
        [10, 'coveredHole', 9],
        [11, 'rough', 8],
        [16, 'coveredHole', 7],
        [30, 'spentT', 2],
        [40, 'rough', 1],
        [50, 'tooHigh', 0.9],
      ),
    ).to.eql([10, 30, 40]);
  });

  it('are five at most, and favour a new reason over a repeat', () => {
    const holes = [10, 20, 30, 40, 50].map((number) => [number, 'coveredHole', 9 - number / 10]);
    expect(named(...holes, [5, 'spentT', 2])).to.eql([5, 10, 20, 30, 40]);
  });
});
