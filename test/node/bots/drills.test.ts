import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { dealForm, formNamed, FORMS, painted } from '../../../src/bots/drills/forms.ts';
import {
  dealFinesse,
  dealPerfectClear,
  dealShape,
  SET_UPS,
} from '../../../src/bots/drills/lines-drills.ts';
import { OPENERS } from '../../../src/bots/drills/openers.ts';
import { shapeOfOpener } from '../../../src/bots/drills/shape.ts';
import { restOfTarget, standingOf } from '../../../src/bots/drills/standing.ts';
import { SOLVE_LIMITS } from '../../../src/bots/solve-limits.ts';
import { solve } from '../../../src/bots/solve.ts';
import { resolve } from '../../../src/engine/chains/resolve.ts';
import { makeField, withBlocks } from '../../../src/engine/field.ts';
import { outcomeOf } from '../../../src/engine/game.ts';
import { shapeInLink } from '../../../src/features/train/drills/fumen.ts';
import { movesOfSteps } from '../../../src/features/train/lessons/target.ts';
import { orRefusal } from '../../../src/formats/problem.ts';
import { words } from '../../support/play.ts';
import { place, startAssignment } from '../../support/puzzle.ts';

const seeds = (numRuns, check) =>
  fc.assert(fc.property(fc.nat(0xffffffff), check), { seed: 19, numRuns });

/** Makes the moves by real actions, and gives the game and how it stood after each. */
function follow(exercise, moves, presses = 0) {
  const game = startAssignment(exercise);
  const standings = moves.map((move, at) => {
    const { field: before } = game.players[0];
    place(game, move);
    return outcomeOf(game, 0)
      ? {}
      : standingOf(exercise.target, { game, moves: moves.slice(0, at + 1), before, presses });
  });
  return { game, standings, faults: standings.flatMap(({ fault }) => fault?.reason ?? []) };
}

const tutored = (exercise) =>
  follow(exercise, restOfTarget(exercise.target, { game: startAssignment(exercise), moves: [] }));
const faultsOf = (exercise, steps, presses) =>
  follow(exercise, movesOfSteps(exercise, steps), presses).faults;
const dealt = (exercise, queue) => ({
  ...exercise,
  board: { ...exercise.board, queue: words(queue) },
});

describe('an opener', () => {
  for (const [name, pictures] of Object.entries(OPENERS)) {
    it(`${name} is dealt whole bags that build it, with each of its spins`, () =>
      seeds(4, (seed) => {
        const exercise = dealShape(shapeOfOpener(name), seed, true);
        const bags = exercise.board.queue.join('').match(/.{1,7}/g);
        expect(bags.map((bag) => new Set(bag).size)).to.eql(pictures.map(() => 7));
        const { game, standings, faults } = tutored(exercise);
        expect([faults, standings.at(-1).isDone]).to.eql([[], true]);
        expect(game.players[0].counts.spins).to.be.at.least(
          pictures.filter((each) => each.includes('t')).length,
        );
      }));
  }

  it('is mirrored for some bags', () => {
    const shape = shapeOfOpener('tki');
    const sides = [...Array(20).keys()].map(
      (seed) => dealShape(shape, seed, true).target === shape,
    );
    expect(new Set(sides).size).to.equal(2);
  });

  const tki = (queue) => dealt(dealShape(shapeOfOpener('tki'), 1, false), queue);

  it('faults a piece that is no part of it', () =>
    expect(faultsOf(tki('I L O S Z J T'), 'left')).to.eql(['offShape']));

  it('faults a piece in its place at once, if the rest can then not be built', () => {
    // The Z and the T both have to wait, and only one of them can be held.
    expect(faultsOf(tki('L Z T I O S J'), 'cw left*4')).to.eql(['blocked']);
    expect(faultsOf(tki('L O Z I S J T'), 'cw left*4, right*4, hold')).to.eql([]);
  });
});

describe('a fumen to practise', () => {
  const fumenOf = (...pages) =>
    encoder.encode(
      pages.map(({ rows = '', ...page }) => ({
        ...(rows && { field: Field.create(rows.replaceAll(' ', '').replaceAll('.', '_')) }),
        ...page,
      })),
    );
  const built = (fumen) =>
    tutored(dealShape(shapeInLink(`https://example.org/?${fumen}`).shape, 5, false));

  it('can be a picture on grey cells, with a second bag on the next page', () => {
    const { game, standings } = built(
      fumenOf(
        { rows: 'OO........ OOIIIIXXX.' },
        { rows: '.........I ..OO.....I XXOO.....I XXXXXXXXXI' },
      ),
    );
    expect([standings.length, standings.at(-1).isDone, game.players[0].counts.lines]).to.eql([
      4,
      true,
      1,
    ]);
  });

  it('can be played a piece a page, with a row cleared on the way', () => {
    const move = (type, x, y) => ({ operation: { type, rotation: 'spawn', x, y } });
    const { game, standings } = built(
      fumenOf({ rows: 'XXXXXX....', ...move('I', 7, 0) }, move('O', 0, 0), move('T', 4, 0)),
    );
    expect([standings.length, standings.at(-1).isDone, game.players[0].counts.lines]).to.eql([
      3,
      true,
      1,
    ]);
  });

  it('is refused if it is a large patch of one colour, with a few cells over', () => {
    const patchOf = (rows) => ['L.L.L.L...', ...Array(rows).fill('LLLLLLLL..')].join('/');
    const codeOf = (rows) => orRefusal(() => shapeInLink(patchOf(rows))).problem.code;
    expect([codeOf(14), codeOf(15)]).to.eql(['notPieces', 'tooManyPieces']);
  });

  it('is refused if it has no whole pieces, and dealt nothing if they cannot be placed', () => {
    for (const text of [
      fumenOf({ rows: 'TTT.......' }),
      fumenOf({ rows: 'XXXX......' }),
      'RRG...',
      '#/settings',
    ]) {
      expect(orRefusal(() => shapeInLink(text)).problem.code).to.equal('notPieces');
    }
    expect(
      dealShape(shapeInLink(fumenOf({ rows: 'IIII...... ..........' })).shape, 1, false),
    ).to.equal(null);
  });
});

describe('a form', () => {
  for (const name of Object.keys(FORMS)) {
    it(`${name} fires as numbered, and is dealt a real sequence that builds it`, () => {
      const form = formNamed(name);
      const { links, field } = resolve(withBlocks(makeField(6, 13), painted(form, form.colours)));
      expect([links.map(({ groups }) => groups[0][0].kind), field]).to.eql([
        form.colours,
        makeField(6, 13),
      ]);
      seeds(2, (seed) => {
        const exercise = dealForm(name, seed);
        const { game, faults } = follow(exercise, exercise.solution);
        expect([exercise.board.queue, faults, outcomeOf(game, 0)]).to.eql([[], [], 'finished']);
      });
    });
  }

  const gtr = (queue) => dealt(dealForm('gtr', 1), queue);

  it('holds for any colours', () => {
    for (const queue of ['GG RR', 'BB YY', 'RR GG'])
      expect(faultsOf(gtr(queue), 'cw left*2, cw left*2')).to.eql([]);
  });

  it('faults two colours in one group, and one colour in two groups that touch', () => {
    expect(faultsOf(gtr('RG'), 'cw left*2')).to.eql(['wrongColour']);
    expect(faultsOf(gtr('RR RR'), 'cw left*2, cw right')).to.eql(['brokenChain']);
    expect(faultsOf(gtr('RR RR'), 'cw left*2, cw left*2')).to.eql(['popped']);
  });

  it('lets spare pairs be put aside, and popped there', () =>
    expect(faultsOf(gtr('RR RR'), 'right*3, right*3')).to.eql([]));
});

describe('a perfect clear', () => {
  for (const setUp of SET_UPS) {
    it(`from ${setUp} can always be solved`, () =>
      seeds(10, (seed) => {
        const game = startAssignment(dealPerfectClear(setUp, seed));
        const [solution] = solve(game, { ...SOLVE_LIMITS, solutions: 1 }).solutions;
        expect(outcomeOf(solution.reduce(place, game), 0)).to.equal('finished');
      }));
  }
});

it('finesse passes the fewest presses, and faults one more', () =>
  seeds(40, (seed) => {
    const exercise = dealFinesse(seed);
    const { presses } = exercise.target;
    const steps = presses.map((press) => press.replace('Wall', '*9')).join(' ');
    expect(faultsOf(exercise, steps, presses.length)).to.eql([]);
    expect(faultsOf(exercise, steps, presses.length + 1)).to.eql(['presses']);
  }));
