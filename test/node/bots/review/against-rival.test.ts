import { describe, it } from 'node:test';
import { expect } from 'chai';
import { HINT_BUDGETS } from '../../../../src/bots/levels.ts';
import { movesOf } from '../../../../src/bots/moves.ts';
import { chanceOf } from '../../../../src/bots/review/chance.ts';
import { judge } from '../../../../src/bots/review/judge.ts';
import { judgeRetry } from '../../../../src/bots/review/retry.ts';
import { emptyBoard } from '../../../../src/engine/board.ts';
import { NUISANCE } from '../../../../src/engine/chains/resolve.ts';
import { blocksOf } from '../../../../src/engine/field.ts';
import { startGame } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { addIncoming } from '../../../../src/engine/match/garbage.ts';
import { play, playToEnd, setupOf, words } from '../../../support/play.ts';
import { reviewOf } from '../../../support/review-games.ts';

const SEAT = { seat: 0, isRace: false };
const WELL = 'XXXXXXXXX. '.repeat(4);
const rubble = (rows) => 'XXXX.XXXXX X.XXXXXXXX XXXXXXX.XX '.repeat(rows / 3);
/** A red in the first column sets off five links. */
const STAIRS = '.GBYG. .RGBYG .RGBYG .RGBYG';
const QUIET = { attack: 0, arrived: 0, isWon: false };

/** One round from two boards, with `waiting` ready to land on the first seat. */
function duel(game, { rows = '', queue, rival = '' }) {
  const setup = setupOf(`${game}/versus`, { rival: game, to: 1 });
  [rows, rival].forEach((text, seat) => {
    setup.seats[seat].board = { ...emptyBoard(game), rows: words(text), queue: words(queue) };
  });
  return new Recording(startGame(setup));
}

function moveIn(game, position, script) {
  const recording = duel(game, position);
  play(recording, `${script} drop`);
  const [move] = movesOf(recording.replay, 0);
  addIncoming(move.game.match.garbage[0], 1, position.waiting ?? 0, 0);
  return move;
}

function faultOf(game, position, script, sequel) {
  const move = moveIn(game, position, script);
  const { cost, fault } = judge(move, SEAT, HINT_BUDGETS[game], { ...QUIET, ...sequel });
  return cost >= 1 ? fault : undefined;
}

const FIRE = 'left*2';
const PAIRS = 'RY GB GY';

describe('with the rival in view', () => {
  it('a chain that would have cancelled what then fell is a missed counter', () => {
    const position = { rows: STAIRS, queue: PAIRS, waiting: 30, rival: STAIRS };
    const { reason, before, after, best } = faultOf('chains', position, 'right*3', { arrived: 30 });
    expect([reason, before, after, best]).to.eql(['noCounter', 30, 0, 30]);
    expect(faultOf('chains', position, FIRE)).to.equal(undefined);
  });

  it('so is a quad', () => {
    const position = { rows: `${WELL} ${rubble(6)}`, queue: 'I O S Z L J', waiting: 6 };
    const { reason, best } = faultOf('lines', position, 'left*3', { arrived: 6 });
    expect([reason, best]).to.eql(['noCounter', 4]);
  });

  it('a chain that would have buried the rival is a missed win, unless it came soon after', () => {
    const position = { rows: STAIRS, queue: PAIRS, rival: 'OOOOOO '.repeat(8) };
    const { reason, before, best } = faultOf('chains', position, 'right*3');
    expect([reason, before, best]).to.eql(['missedWin', 24, 69]);
    expect(faultOf('chains', position, 'right*3', { attack: 69 })?.reason).not.to.equal(
      'missedWin',
    );
    expect(faultOf('chains', { ...position, rival: STAIRS }, 'right*3')?.reason).not.to.equal(
      'missedWin',
    );
  });

  it('so is a quad at a full well', () => {
    const position = { rows: `${WELL} ${rubble(3)}`, queue: 'I O S Z L J', rival: rubble(18) };
    expect(faultOf('lines', position, 'left*3').reason).to.equal('missedWin');
  });

  it('a chain that was held until nuisance buried it was fired too late', () => {
    const position = { rows: STAIRS, queue: PAIRS, rival: '.GBY.. .RGBY. .RGBY. .RGBY.' };
    expect(faultOf('chains', position, 'right*3', { arrived: 40 }).reason).to.equal('firedLate');
    expect(faultOf('chains', position, 'right*3')?.reason).not.to.equal('firedLate');
  });

  it('a chain that the rival can outdo was fired into an answer', () => {
    const position = { rows: '.GBY.. .RGBY. .RGBY. .RGBY.', queue: PAIRS, rival: STAIRS };
    const { reason, after, best } = faultOf('chains', position, FIRE);
    expect([reason, after, best]).to.eql(['firedIntoAnswer', 32, 69]);
  });

  it('a chain that is spent on a few nuisance is wasted', () => {
    const position = {
      rows: STAIRS,
      queue: PAIRS,
      waiting: 2,
      rival: `${STAIRS} .BYGRB .RBYGR .RBYGR`,
    };
    expect(faultOf('chains', position, FIRE)).to.include({ reason: 'wastedOnCancel', before: 2 });
  });

  it('garbage that a clear would have kept out of a high stack was taken too high', () => {
    const position = { rows: `XXXXXX.... ${rubble(12)}`, queue: 'I O L J T S', waiting: 4 };
    const { reason, before, after, best } = faultOf('lines', position, 'left*3');
    expect([reason, before, after, best]).to.eql(['tookGarbageHigh', 4, 18, 12]);
  });

  it('a second try is judged as the first was', () => {
    const position = { rows: STAIRS, queue: PAIRS, waiting: 30, rival: STAIRS };
    const move = moveIn('chains', position, 'right*3');
    const gradeOf = (script) =>
      judgeRetry(move, moveIn('chains', position, script).placement, SEAT).grade;
    expect([FIRE, 'right*3', 'right*2'].map(gradeOf)).to.eql(['best', 'same', 'mistake']);
  });
});

describe('the chance of winning', () => {
  const chanceWith = (game, position) => chanceOf(moveIn(game, position, '').game, 0);

  it('is even between like wells, and falls with height, with garbage and against a ready chain', () => {
    const lines = { queue: 'I O', rival: rubble(6) };
    expect(chanceWith('lines', { ...lines, rows: rubble(6) })).to.equal(0.5);
    expect(chanceWith('lines', { ...lines, rows: rubble(18) })).to.be.below(0.35);
    expect(chanceWith('lines', { ...lines, rows: rubble(6), waiting: 12 })).to.be.below(0.35);
    expect(chanceWith('chains', { queue: PAIRS, rival: STAIRS })).to.be.below(0.45);
    expect(chanceWith('chains', { queue: PAIRS, waiting: 200 })).to.be.below(0.1);
  });
});

describe('the summary of a round', () => {
  const isNuisance = ({ kind }) => kind === NUISANCE;
  const recording = duel('chains', { queue: PAIRS, rival: STAIRS });
  for (const action of ['left', 'left', 'drop']) recording.act(1, action);
  playToEnd(recording, 'left*2 drop 60 next right*3 drop 60 next');

  it('shows the loser the chain that ended it, and sends them to learn to build', () => {
    const { moments, drill, gauge, verdicts } = reviewOf(recording);
    const { blow } = moments.find((each) => each.blow);
    expect(blow).to.include({ isOwn: false, amount: 69, links: 5, moves: 1, ready: 0 });
    expect([drill, gauge, verdicts.at(-1).value]).to.eql(['forms', 'chance', 0]);
    expect(moments.length).to.be.within(2, 3);
  });

  it('shows it at the last move before any of it fell', () => {
    const { number } = reviewOf(recording).moments.find((each) => each.blow);
    const moves = [...movesOf(recording.replay, 0)];
    const hasFallen = ({ game }) => blocksOf(game.players[0].field).some(isNuisance);
    expect(moves.find(hasFallen).number).to.equal(number + 1);
  });

  it('shows the winner the move that fired it', () => {
    const { moments, verdicts } = reviewOf(recording, { seat: 1 });
    expect(moments[0]).to.deep.include({ number: 1 });
    expect(moments[0].blow).to.include({ isOwn: true, amount: 69, links: 5 });
    expect(verdicts.at(-1).value).to.equal(100);
  });
});
