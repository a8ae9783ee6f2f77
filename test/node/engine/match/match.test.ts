import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { ACTIONS } from '../../../../src/engine/action.ts';
import { attackWith as attackWithLink, targetAt } from '../../../../src/engine/chains/attack.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { blocksOf, makeField, rowsOf } from '../../../../src/engine/field.ts';
import { act, outcomeOf, startGame, tickSeat, viewOf } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { attackOf, attackWith, nuisanceFor } from '../../../../src/engine/lines/attack.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { dueAttack, receive } from '../../../../src/engine/match/attacks.ts';
import { totalOf } from '../../../../src/engine/match/garbage.ts';
import { matchContextOf } from '../../../../src/engine/seat.ts';
import { makeSave, parseSave } from '../../../../src/formats/stored/save.ts';
import { setupOf, start, words } from '../../../support/play.ts';
import { newSave } from '../../../support/sample-saves.ts';

const PAIRINGS = [
  ['lines', 'lines'],
  ['lines', 'chains'],
  ['chains', 'lines'],
  ['chains', 'chains'],
];

const match = (game, rival, seed = 1) => start(`${game}/versus`, { rival, seed });

/** Both seats are on one device, so an attack is received as the tick that sent it ends. */
function tickBoth(game) {
  new Recording(game).tick();
}

const wait = (game, ticks) => Array.from({ length: ticks }, () => tickBoth(game));
const waiting = (game, seat) => totalOf(game.match.garbage[seat].incoming);
const threaten = (game, seat, amount, readyAt = 0) =>
  game.match.garbage[seat].incoming.push({ amount, readyAt, hole: null });
const clear = (lines, more = {}) => ({
  lines,
  spin: 'none',
  backToBack: false,
  combo: 0,
  allClear: false,
  ...more,
});
const attackWithClear = (each, context, rules) =>
  attackWith([attackOf(each, rules.attack)], each, context, rules);
const nuisanceIn = (game, seat) =>
  blocksOf(game.players[seat].field).filter(({ kind }) => kind === 'O');

function setStack(game, seat, text, piece = {}) {
  const player = game.players[seat];
  player.field = makeField(player.field[0].length, player.field.length, words(text));
  Object.assign(player.piece, piece);
}

function dropAndWait(game, seat) {
  act(game, seat, 'drop');
  while (!game.players[seat].piece && !game.players[seat].outcome) tickBoth(game);
}

function loseRound(game, ...seats) {
  for (const seat of seats) while (act(game, seat, 'drop'));
  tickBoth(game);
}

describe('attacks of Lines', () => {
  const table = [
    [clear(1), 0],
    [clear(2), 1],
    [clear(3), 2],
    [clear(4), 4],
    [clear(1, { spin: 'full' }), 2],
    [clear(2, { spin: 'full' }), 4],
    [clear(3, { spin: 'full' }), 6],
    [clear(1, { spin: 'mini' }), 0],
    [clear(2, { spin: 'mini' }), 1],
    [clear(4, { backToBack: true }), 5],
    [clear(4, { backToBack: true, combo: 5, allClear: true }), 10],
  ];
  for (const [each, rows] of table) {
    it(`sends ${rows} for ${JSON.stringify(each)}`, () =>
      expect(attackOf(each, STANDARD_LINES.attack)).to.equal(rows));
  }

  it('adds rows for a combo', () => {
    const sent = Array.from({ length: 14 }, (_, combo) =>
      attackOf(clear(1, { combo }), STANDARD_LINES.attack),
    );
    expect(sent).to.deep.equal([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });

  it('cancels first, and sends the rest across as the tick ends', () => {
    const game = match('lines', 'lines');
    setStack(game, 0, 'X......... ' + 'XXXXX.XXXX '.repeat(4), { kind: 'I', facing: 1 });
    threaten(game, 0, 1);
    act(game, 0, 'drop');
    expect([waiting(game, 0), waiting(game, 1)]).to.deep.equal([0, 0]);
    tickBoth(game);
    expect(game.match.garbage[1].incoming).to.deep.equal([{ amount: 3, readyAt: 31, hole: null }]);
  });

  it('raises rows only once they have waited, eight at a time, one hole an attack', () => {
    const game = match('lines', 'lines');
    const garbage = () => rowsOf(game.players[0].field).filter((row) => row.includes('X'));
    threaten(game, 0, 10, 30);
    wait(game, 29);
    act(game, 0, 'drop');
    expect(garbage()).to.have.length(0);
    tickBoth(game);
    act(game, 0, 'drop');
    expect(garbage()).to.have.length(8);
    act(game, 0, 'drop');
    expect(garbage()).to.have.length(10);
    expect(new Set(garbage()).size).to.equal(1);
    expect(waiting(game, 0)).to.equal(0);
  });

  it('gains a level of gravity every 30 seconds', () => {
    const game = match('lines', 'lines');
    wait(game, 1799);
    expect(game.players[0].level).to.equal(1);
    tickBoth(game);
    expect(game.players[0].level).to.equal(2);
  });

  it('charges a gauge against Chains with what it does not cancel, and sends it on a plain lock', () => {
    const game = match('lines', 'chains');
    const context = matchContextOf(game, 0);
    attackWithClear(
      clear(2, { spin: 'full', backToBack: true, combo: 2 }),
      context,
      STANDARD_LINES,
    );
    expect(context.garbage.charge).to.equal(5);
    threaten(game, 0, 3, 99);
    attackWithClear(clear(4), context, STANDARD_LINES);
    expect(context.garbage.charge).to.equal(6);
    act(game, 0, 'drop');
    tickBoth(game);
    expect([context.garbage.charge, waiting(game, 0), waiting(game, 1)]).to.deep.equal([0, 0, 7]);
    // A new match takes half of what the gauge is worth, rounded up.
    expect([1, 6, 17, 18, 20].map(nuisanceFor)).to.deep.equal([4, 13, 68, 75, 92]);
  });
});

describe('attacks of Chains', () => {
  const TWO_LINKS = 'GG.... RR.... GR.... GR....';

  it('sends a nuisance for every 70 points, drop points included, and keeps the remainder', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, TWO_LINKS, { colours: 'YB', x: 5 });
    dropAndWait(game, 0);
    expect(game.players[0].score).to.equal(371);
    expect([waiting(game, 1), game.match.garbage[0].charge]).to.deep.equal([5, 21]);
  });

  it('holds an attack back until its chain has ended', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, TWO_LINKS, { colours: 'YB', x: 5 });
    act(game, 0, 'drop');
    while (waiting(game, 1) === 0) tickBoth(game);
    dropAndWait(game, 1);
    expect(nuisanceIn(game, 1)).to.have.length(0);
    while (!game.players[0].piece) tickBoth(game);
    dropAndWait(game, 1);
    expect(new Set(nuisanceIn(game, 1).map(({ x }) => x)).size).to.equal(5);
  });

  it('drops at most 30 a turn, and loses what does not fit', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, 'R..... G..... '.repeat(5), { colours: 'YB', x: 5 });
    threaten(game, 0, 40);
    dropAndWait(game, 0);
    const inColumn = (column) => nuisanceIn(game, 0).filter(({ x }) => x === column).length;
    expect([0, 1, 2, 3, 4, 5].map(inColumn)).to.deep.equal([3, 5, 5, 5, 5, 5]);
    expect(waiting(game, 0)).to.equal(10);
  });

  it('turns an all clear into 30 nuisance on the next link, and no points', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, '..R... ..R...', { colours: 'RR' });
    dropAndWait(game, 0);
    expect(game.players[0].score).to.equal(49);
    attackWithLink(40, matchContextOf(game, 0), STANDARD_CHAINS.attack);
    expect(game.match.garbage[0].outgoing).to.equal(31);
  });

  it('lowers the target from 96 seconds on', () => {
    const at = [95.9, 96, 111.9, 112, 255.9, 256, 999].map((seconds) =>
      targetAt(Math.round(seconds * 60), STANDARD_CHAINS.attack),
    );
    expect(at).to.deep.equal([70, 52, 52, 35, 2, 1, 1]);
  });

  it('sends Lines rows by thresholds, from the points left after cancelling', () => {
    const game = match('chains', 'lines');
    const context = matchContextOf(game, 0);
    threaten(game, 0, 2);
    attackWithLink(1280, context, STANDARD_CHAINS.attack);
    expect([context.garbage.outgoing, context.garbage.charge, waiting(game, 0)]).to.deep.equal([
      3, 90, 0,
    ]);
    attackWithLink(120, context, STANDARD_CHAINS.attack);
    expect([context.garbage.outgoing, context.garbage.charge]).to.deep.equal([4, 0]);
  });

  it('lets pairs fall a row in 24 ticks', () => {
    const game = match('chains', 'lines');
    wait(game, 48);
    expect(game.players[0].piece.y).to.equal(9);
  });
});

describe('an attack', () => {
  const entriesOf = ({ logs }, seat) =>
    [...logs[seat].entries()].map(({ tick, kind }) => `${tick} ${kind}`);
  function sending(amounts, setup = setupOf('lines/versus', { rival: 'lines' })) {
    const recording = new Recording(startGame(setup));
    amounts.forEach((amount, seat) => (recording.game.match.garbage[seat].outgoing = amount));
    return recording;
  }
  const queues = ({ game }) => [waiting(game, 0), waiting(game, 1)];

  it('arrives as an entry in the receiver’s log', () => {
    const recording = sending([4, 0]);
    recording.tick();
    expect([entriesOf(recording, 0), entriesOf(recording, 1)]).to.eql([[], ['1 receive']]);
    expect(queues(recording)).to.eql([0, 4]);
  });

  it('cannot be received before the receiver has reached its tick, and waits from then', () => {
    const { game } = sending([0, 0]);
    for (let i = 0; i < 4; i++) tickSeat(game, 0);
    game.match.garbage[0].outgoing = 2;
    tickSeat(game, 0);
    const tries = Array.from({ length: 5 }, () => tickSeat(game, 1) && Boolean(dueAttack(game, 1)));
    expect(tries).to.eql([false, false, false, false, true]);
    for (let i = 0; i < 20; i++) tickSeat(game, 1);
    expect([receive(game, 1), receive(game, 1)]).to.eql([true, false]);
    expect(game.match.garbage[1].incoming).to.eql([{ amount: 2, readyAt: 55, hole: null }]);
  });

  it('cancels one that it passes on the way, but not one that its sender had seen', () => {
    const recording = sending([4, 3]);
    recording.tick();
    expect(queues(recording)).to.eql([0, 1]);
    recording.game.match.garbage[1].outgoing = 2;
    recording.tick();
    expect(queues(recording)).to.eql([2, 1]);
  });

  it('cancels nothing on the way between two games, or in a match of version 1', () => {
    const first = { ...setupOf('lines/versus', { rival: 'lines' }), instantAttacks: true };
    const [across, instant] = [sending([8, 3], setupOf('lines/versus')), sending([4, 3], first)];
    for (const recording of [across, instant]) {
      recording.tick();
      expect(queues(recording)).to.eql([3, 4]);
    }
    expect([entriesOf(instant, 0), entriesOf(instant, 1)]).to.eql([[], []]);
  });
});

describe('a match', () => {
  it('lets no seat run so far ahead that it could reach the next round', () => {
    const game = match('lines', 'chains');
    while (tickSeat(game, 1));
    expect(game.players.map(({ tick }) => tick)).to.eql([0, 209]);
  });

  it('gives the round to the seat that tops out later, whichever is known first', () => {
    const game = match('lines', 'lines');
    for (let i = 0; i < 9; i++) tickSeat(game, 0);
    for (const seat of [0, 1]) {
      while (act(game, seat, 'drop'));
      tickSeat(game, seat);
      expect(game.match.wins).to.eql([seat, 0]);
    }
  });

  it('ends with an outcome for each seat', () => {
    const game = match('chains', 'lines');
    for (let round = 0; round < 2; round++) {
      loseRound(game, 1);
      wait(game, 210);
    }
    expect([outcomeOf(game, 0), outcomeOf(game, 1)]).to.eql(['finished', 'lost']);
  });

  it('deals both players of one game the same pieces, and new ones each round', () => {
    const game = match('lines', 'lines');
    const first = viewOf(game, 0).queue;
    expect(viewOf(game, 1).queue).to.deep.equal(first);
    loseRound(game, 1);
    wait(game, 210);
    expect(viewOf(game, 1).queue).to.deep.equal(viewOf(game, 0).queue).and.not.deep.equal(first);
  });

  it('goes to the first to win two rounds, and plays a drawn round again', () => {
    const game = match('lines', 'lines');
    const standings = [[0], [0, 1], [1], [1]].map((losers) => {
      loseRound(game, ...losers);
      expect(act(game, 0, 'left')).to.equal(false);
      wait(game, 210);
      return `${game.match.wins} ${outcomeOf(game, 0)}`;
    });
    expect(standings).to.deep.equal(['0,1 null', '0,1 null', '1,1 null', '2,1 finished']);
  });

  for (const [mine, theirs] of PAIRINGS) {
    it(`of ${mine} against ${theirs} is saved whole at any moment, and replays`, () => {
      const step = fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS, 'drop'), fc.nat(25));
      const property = fc.property(
        fc.nat(),
        fc.array(step, { minLength: 300, maxLength: 300 }),
        (seed, steps) => {
          const recording = new Recording(match(mine, theirs, seed));
          const { game } = recording;
          const save = { ...newSave(`${mine}/versus`, 'a', { rival: theirs }), game };
          for (const [seat, action, ticks] of steps) {
            recording.act(seat, action);
            for (let i = 0; i < ticks; i++) recording.tick();
            if (ticks === 0)
              expect(parseSave(makeSave({ ...save, order: 1, date: 1 })).game).to.deep.equal(game);
          }
          expect(playOut(recording.replay)).to.deep.equal(game);
        },
      );
      fc.assert(property, { seed: 7, numRuns: 3 });
    });
  }
});
