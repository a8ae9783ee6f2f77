import { expect } from 'chai';
import fc from 'fast-check';
import { ACTIONS } from '../../../../src/engine/action.ts';
import { attackWith as attackWithLink, targetAt } from '../../../../src/engine/chains/attack.ts';
import { blocksOf, makeField, rowsOf } from '../../../../src/engine/field.ts';
import { totalOf } from '../../../../src/engine/match/garbage.ts';
import { act, matchContextOf, startGame, tick, viewOf } from '../../../../src/engine/game.ts';
import {
  attackOf,
  attackWith as attackWithClear,
  nuisanceFor,
} from '../../../../src/engine/lines/attack.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { makeSaveHead, parseSaveHead } from '../../../../src/formats/stored/save.ts';
import { words } from '../../play.ts';

const PAIRINGS = [
  ['lines', 'lines'],
  ['lines', 'chains'],
  ['chains', 'lines'],
  ['chains', 'chains'],
];

const match = (game, theirs, seed = 1) =>
  startGame({ game, mode: 'versus', options: {}, seed, rival: { game: theirs, level: 1 } });
const wait = (game, ticks) => Array.from({ length: ticks }, () => tick(game));
const waiting = (game, seat) => totalOf(game.match.sides[seat].incoming);
const threaten = (game, seat, amount, readyAt = 0) =>
  game.match.sides[seat].incoming.push({ amount, readyAt, hole: null });
const clear = (lines, more = {}) => ({
  lines,
  spin: 'none',
  backToBack: false,
  combo: 0,
  allClear: false,
  ...more,
});
const nuisanceIn = (game, seat) =>
  blocksOf(game.players[seat].field).filter(({ kind }) => kind === 'O');

function setStack(game, seat, text, piece = {}) {
  const player = game.players[seat];
  player.field = makeField(player.field[0].length, player.field.length, words(text));
  Object.assign(player.piece, piece);
}

function dropAndWait(game, seat) {
  act(game, seat, 'drop');
  while (!game.players[seat].piece && !game.players[seat].outcome) tick(game);
}

function loseRound(game, ...seats) {
  for (const seat of seats) while (act(game, seat, 'drop'));
  tick(game);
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
    it(`sends ${rows} for ${JSON.stringify(each)}`, () => expect(attackOf(each)).to.equal(rows));
  }

  it('adds rows for a combo', () => {
    const sent = Array.from({ length: 14 }, (_, combo) => attackOf(clear(1, { combo })));
    expect(sent).to.deep.equal([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });

  it('cancels first, and sends the rest across as the tick ends', () => {
    const game = match('lines', 'lines');
    setStack(game, 0, 'X......... ' + 'XXXXX.XXXX '.repeat(4), { kind: 'I', facing: 1 });
    threaten(game, 0, 1);
    act(game, 0, 'drop');
    expect([waiting(game, 0), waiting(game, 1)]).to.deep.equal([0, 0]);
    tick(game);
    expect(game.match.sides[1].incoming).to.deep.equal([{ amount: 3, readyAt: 31, hole: null }]);
  });

  it('raises rows only once they have waited, eight at a time, one hole an attack', () => {
    const game = match('lines', 'lines');
    const garbage = () => rowsOf(game.players[0].field).filter((row) => row.includes('X'));
    threaten(game, 0, 10, 30);
    wait(game, 29);
    act(game, 0, 'drop');
    expect(garbage()).to.have.length(0);
    tick(game);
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
    tick(game);
    expect(game.players[0].level).to.equal(2);
  });

  it('charges a gauge against Chains with what it does not cancel, and sends it on a plain lock', () => {
    const game = match('lines', 'chains');
    const front = matchContextOf(game, 0);
    attackWithClear(clear(2, { spin: 'full', backToBack: true, combo: 2 }), front);
    expect(front.side.charge).to.equal(5);
    threaten(game, 0, 3, 99);
    attackWithClear(clear(4), front);
    expect(front.side.charge).to.equal(6);
    act(game, 0, 'drop');
    tick(game);
    expect([front.side.charge, waiting(game, 0), waiting(game, 1)]).to.deep.equal([0, 0, 13]);
    expect([1, 17, 18, 20].map(nuisanceFor)).to.deep.equal([4, 68, 75, 92]);
  });
});

describe('attacks of Chains', () => {
  const TWO_LINKS = 'GG.... RR.... GR.... GR....';

  it('sends a nuisance for every 70 points, drop points included, and keeps the remainder', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, TWO_LINKS, { colours: 'YB', x: 5 });
    dropAndWait(game, 0);
    expect(game.players[0].score).to.equal(371);
    expect([waiting(game, 1), game.match.sides[0].charge]).to.deep.equal([5, 21]);
  });

  it('holds an attack back until its chain has ended', () => {
    const game = match('chains', 'chains');
    setStack(game, 0, TWO_LINKS, { colours: 'YB', x: 5 });
    act(game, 0, 'drop');
    while (waiting(game, 1) === 0) tick(game);
    dropAndWait(game, 1);
    expect(nuisanceIn(game, 1)).to.have.length(0);
    while (!game.players[0].piece) tick(game);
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
    attackWithLink(40, matchContextOf(game, 0));
    expect(game.match.sides[0].outgoing).to.equal(31);
  });

  it('lowers the target from 96 seconds on', () => {
    const at = [95.9, 96, 111.9, 112, 255.9, 256, 999].map((seconds) =>
      targetAt(Math.round(seconds * 60)),
    );
    expect(at).to.deep.equal([70, 52, 52, 35, 2, 1, 1]);
  });

  it('sends Lines rows by thresholds, from the points left after cancelling', () => {
    const game = match('chains', 'lines');
    const front = matchContextOf(game, 0);
    threaten(game, 0, 2);
    attackWithLink(1280, front);
    expect([front.side.outgoing, front.side.charge, waiting(game, 0)]).to.deep.equal([3, 90, 0]);
    attackWithLink(120, front);
    expect([front.side.outgoing, front.side.charge]).to.deep.equal([4, 0]);
  });

  it('lets pairs fall a row in 24 ticks', () => {
    const game = match('chains', 'lines');
    wait(game, 48);
    expect(game.players[0].piece.y).to.equal(9);
  });
});

describe('a match', () => {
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
      return `${game.match.wins} ${game.outcome}`;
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
          const run = { id: 'a', challenge: null, presses: 0, faults: 0, splits: [] };
          for (const [seat, action, ticks] of steps) {
            recording.act(seat, action);
            for (let i = 0; i < ticks; i++) recording.tick();
            const stored = structuredClone(makeSaveHead({ order: 1, run, game, logLength: 0 }));
            if (ticks === 0) expect(parseSaveHead(stored).game).to.deep.equal(game);
          }
          expect(playOut(recording.replay)).to.deep.equal(game);
        },
      );
      fc.assert(property, { seed: 7, numRuns: 3 });
    });
  }
});
