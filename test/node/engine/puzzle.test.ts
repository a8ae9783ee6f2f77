import { describe, it } from 'node:test';
import { expect } from 'chai';
import * as v from 'valibot';
import { outcomeOf, viewOf } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { UndoHistory } from '../../../src/engine/history/undo.ts';
import { SPECS } from '../../../src/engine/specs.ts';
import { SetupSchema } from '../../../src/formats/stored/setup.ts';
import { finished } from '../../support/finished.ts';
import { expectStack, play, playerOf, start, words } from '../../support/play.ts';
import { goalOf } from '../../support/puzzle.ts';

const puzzle = (game, goal, rows, queue, hold) =>
  start(`${game}/puzzle`, { rows, queue, hold, goal: goalOf(goal) });

function expectVerdicts(game, rows, queue, script, met, missed) {
  const outcomes = [...met, ...missed].map((goal) => {
    const subject = puzzle(game, goal, rows, queue);
    play(subject, script);
    return [goal, outcomeOf(subject, 0)];
  });
  expect(outcomes).to.eql([
    ...met.map((goal) => [goal, 'finished']),
    ...missed.map((goal) => [goal, 'lost']),
  ]);
}
const list = (text) => text.split(', ');

describe('A puzzle', () => {
  it('shows its whole queue, as the lab does, and no more', () => {
    for (const [game, queue] of [
      ['lines', 'T I O S Z J L T'],
      ['chains', 'RG BB YY RB GG'],
    ]) {
      expect(viewOf(puzzle(game, 'clear', '', queue), 0).queue).to.eql(words(queue).slice(1));
      expect(viewOf(start(`${game}/lab`, { queue }), 0).queue).to.eql(words(queue));
    }
  });

  it('is lost at once without a piece', () => {
    expect(outcomeOf(puzzle('lines', 'clear', 'X.........', ''), 0)).to.equal('lost');
    expect(outcomeOf(puzzle('chains', 'clear', 'R.....', ''), 0)).to.equal('lost');
  });

  for (const [game, rows, queue, win] of [
    ['lines', 'XXX....XXX', 'O I', 'hold drop next'],
    ['chains', 'RR....', 'RR', 'drop next'],
  ]) {
    it(`is undone and redone from both endings in ${game}`, () => {
      const loss = game === 'lines' ? 'drop next drop next' : 'right*3 drop next';
      for (const [script, outcome] of [
        [win, 'finished'],
        [loss, 'lost'],
      ]) {
        const recording = new Recording(puzzle(game, 'clear', rows, queue));
        const history = new UndoHistory(recording);
        const first = structuredClone(recording.game);
        play(recording, script);
        const last = structuredClone(recording.game);
        expect(outcomeOf(last, 0)).to.equal(outcome);
        while (finished(history.undo()));
        expect(recording.game).to.eql(first);
        while (history.redo());
        expect(recording.game).to.eql(last);
        expect(playOut(recording.replay)).to.eql(last);
      }
    });
  }

  it('is read from outside only with a board and a goal of its game', () => {
    const { setup } = puzzle('lines', 'spin 2', '', 'T');
    expect(v.parse(SetupSchema, setup)).to.eql(setup);
    const changes = [
      { seats: [{ ...setup.seats[0], board: undefined }] },
      { end: { kind: 'goal' } },
      { end: { kind: 'goal', goal: goalOf('links 2') } },
    ];
    for (const change of changes) expect(v.is(SetupSchema, { ...setup, ...change })).to.be.false;
  });

  it('has the goals of its game', () => {
    expect(SPECS.lines.goalKinds).to.include.members(['clear', 'spin']).and.not.include('links');
    expect(SPECS.chains.goalKinds).to.include.members(['clear', 'links']).and.not.include('spin');
  });
});

describe('A puzzle of Chains', () => {
  it('does not show what would pop', () => {
    expect(viewOf(puzzle('chains', 'clear', 'RR....', 'RR'), 0).popPreview).to.eql([]);
    expect(
      viewOf(start('chains/zen', { rows: 'RR....', queue: 'RR' }), 0).popPreview,
    ).to.have.length(4);
  });

  it('counts links, colours, blobs and groups, exactly or at least', () => {
    // Five R and a nuisance, then four G. The B stays.
    expectVerdicts(
      'chains',
      'G..... G..... G..... RG.... RR.O.B',
      'RR',
      'drop next',
      list('links 2, links 1+, colours 2, blobs 5 R, blobs 9 coloured, clear 0 R, linkColours 1'),
      list('links 1, links 3+, colours 1, blobs 4 R, blobs 9, clear, linkColours 2+, clear 0 B'),
    );
    expectVerdicts(
      'chains',
      '....R. O..RRO',
      'RR',
      'drop next',
      list('groupSize 5 R, linkGroups 1, linkBlobs 6, linkBlobs 1 O, linksAndClear 1 R'),
      list('groupSize 4, groupSize 1+ O, linkGroups 2, linkBlobs 5, linksAndClear 1 O'),
    );
  });

  it('adds up blobs over moves, but not links', () => {
    const script = 'drop next right drop next';
    expectVerdicts('chains', 'RR..GG', 'RR GG', script, list('blobs 8, colours 2'), ['links 2']);
  });

  it('is solved by a move that also tops out', () => {
    const rows = `..GRRR ${'OOGOOO OOBOOO '.repeat(5)}`;
    expectVerdicts('chains', rows, 'YR YY', 'cw drop next', ['links 1'], ['links 2']);
  });

  it('gives no credit for what the board pops by itself', () => {
    const game = puzzle('chains', 'blobs 4+', 'RRRR.B', 'GY');
    play(game, 'next');
    expectStack(game, '.....B');
    play(game, 'drop next');
    expect(outcomeOf(game, 0)).to.equal('lost');
  });
});

describe('A puzzle of Lines', () => {
  it('plays the held piece last, and then refuses hold', () => {
    const game = puzzle('lines', 'lines 4', '', 'T I');
    play(game, 'hold drop next');
    expect(playerOf(game).piece.kind).to.equal('T');
    expect(viewOf(game, 0).hold).to.eql({ piece: null, spent: true });
    expect(play(game, 'hold')).to.eql([]);
    play(game, 'drop next');
    expect(outcomeOf(game, 0)).to.equal('lost');
  });

  it('swaps the last of the queue with a held piece', () => {
    const game = puzzle('lines', 'clear', 'XXX....XXX', 'T', 'I');
    play(game, 'hold drop');
    expect(outcomeOf(game, 0)).to.equal('finished');
  });

  it('tells a spin from a mini and from a plain clear', () => {
    expectVerdicts(
      'lines',
      'XXXX...... XXX...XXXX XXXX.XXXXX',
      'T',
      'cw sink cw drop next',
      list('spin 2, spin 1+, lines 2, linesAtOnce 2'),
      list('spin 1, miniSpin 2, lines 1, linesAtOnce 3+, clear'),
    );
  });

  it('adds up lines over moves', () => {
    const [rows, script] = ['XXX....XXX XXX....XXX', 'drop next drop next'];
    expectVerdicts('lines', rows, 'I I', script, ['lines 2', 'clear'], ['linesAtOnce 2']);
  });
});
