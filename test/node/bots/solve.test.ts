import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { SOLVE_LIMITS } from '../../../src/bots/solve-limits.ts';
import { solutionKey, solve } from '../../../src/bots/solve.ts';
import { resolve } from '../../../src/engine/chains/resolve.ts';
import { makeField, rowsOf } from '../../../src/engine/field.ts';
import { act, outcomeOf, viewOf } from '../../../src/engine/game.ts';
import { GOAL_SUBJECTS } from '../../../src/engine/goal.ts';
import { SPECS } from '../../../src/engine/specs.ts';
import { cellsOf, play, setupOf } from '../../support/play.ts';
import { goalOf, place, settle, startPuzzle } from '../../support/puzzle.ts';

const NO_LIMITS = { solutions: Infinity, fields: Infinity };

const puzzle = (game, goal, rows, queue) =>
  startPuzzle({
    game,
    board: setupOf(`${game}/puzzle`, { rows, queue }).seats[0].board,
    goal: goalOf(goal),
  });

/** Fields are never changed in place, so they can be shared. */
function copyOf(game) {
  const [player] = game.players;
  const { piece, queue, counts, pops } = player;
  const own = {
    piece: { ...piece },
    queue: [...queue],
    counts: { ...counts },
    pops: pops?.slice(),
  };
  return { ...game, players: [{ ...player, ...own }] };
}

/** Tries every action from every state of the piece, and gives each different result of a drop. */
function everyMove(start) {
  const moves = new Map();
  const seen = new Set();
  const games = [start];
  for (const game of games) {
    const [{ piece, holdSpent }] = game.players;
    const { ghost } = viewOf(game, 0);
    const move = `${solutionKey([{ blocks: ghost }])} ${piece.spin} ${holdSpent}`;
    const isLanded = game.players[0].game === 'chains' || !act(copyOf(game), 0, 'down');
    if (isLanded && !moves.has(move)) {
      const after = copyOf(game);
      act(after, 0, 'drop');
      moves.set(move, { blocks: ghost, after: settle(after) });
    }
    for (const action of ['left', 'right', 'down', 'cw', 'ccw', 'half', 'hold']) {
      const next = copyOf(game);
      if (!act(next, 0, action) || outcomeOf(next, 0)) continue;
      const [player] = next.players;
      const { x, y, facing, spin, armedTicks } = player.piece;
      const state = [x, y, facing, spin, armedTicks, player.holdSpent].join();
      if (!seen.has(state)) games.push(next);
      seen.add(state);
    }
  }
  return [...moves.values()];
}

function bruteForce(game) {
  if (outcomeOf(game, 0)) return outcomeOf(game, 0) === 'finished' ? [[]] : [];
  return everyMove(game).flatMap((move) => bruteForce(move.after).map((rest) => [move, ...rest]));
}

/** Gives the number of cases that had a solution. */
function expectAgreement(puzzles, numRuns) {
  let solvable = 0;
  const property = fc.property(puzzles, ([setup, script]) => {
    const game = startPuzzle(setup);
    play(game, script);
    const { solutions, isExhaustive } = solve(game, NO_LIMITS);
    expect(isExhaustive).to.be.true;
    expect(solutions.map(solutionKey)).to.have.members([
      ...new Set(bruteForce(game).map(solutionKey)),
    ]);
    for (const solution of solutions.slice(0, 3)) {
      expect(outcomeOf(solution.reduce(place, structuredClone(game)), 0)).to.equal('finished');
    }
    if (solutions.length > 0) solvable++;
  });
  fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
  return solvable;
}

const text = (letters, minLength, maxLength = minLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });
const goals = (game, subjects, most) =>
  fc.record({
    kind: fc.constantFrom(...SPECS[game].goalKinds),
    of: fc.constantFrom(...subjects),
    n: fc.integer({ min: 0, max: most }),
    orMore: fc.boolean(),
  });

describe('The solver', () => {
  it('agrees with brute force in Chains, in fields of several sizes and up to their tops', () => {
    const boards = fc
      .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 6, max: 7 }))
      .chain(([width, height]) =>
        fc
          .tuple(
            fc.array(text('RRGGBO..', width), { minLength: 3, maxLength: 12, size: 'max' }),
            fc.array(text('RGB', 2), { minLength: 2, maxLength: 2 }),
          )
          .map(([rows, queue]) => {
            const { field } = resolve(makeField(width, rows.length + 1, rows));
            return { width, height, rows: rowsOf(field.slice(0, height + 1)), queue, hold: null };
          }),
      );
    const setups = fc.record({
      game: fc.constant('chains'),
      board: boards,
      goal: goals('chains', ['all', 'all', ...GOAL_SUBJECTS.slice(0, 4), 'O'], 4),
    });
    const scripts = fc.constantFrom('', 'left sink', 'right down*2');
    expect(expectAgreement(fc.tuple(setups, scripts), 80)).to.be.above(15);
  });

  it('agrees with brute force in Lines, with hold, tucks and spins', () => {
    // A tall stack leaves the brute force fewer rows to wander through.
    const base = Array(14).fill('.XXXXXXXXX');
    const rows = fc
      .array(text('X..', 4), { minLength: 3, maxLength: 4 })
      .map((middles) => [...middles.map((middle) => `XXX${middle}XXX`), ...base]);
    const setups = fc.record({
      game: fc.constant('lines'),
      board: fc
        .tuple(rows, text('TTIJSO', 2), fc.boolean())
        .map(([rows, [first, second], isHeld]) => ({
          width: 10,
          height: 20,
          rows,
          queue: isHeld ? [first] : [first, second],
          hold: isHeld ? second : null,
        })),
      goal: goals('lines', ['all'], 2),
    });
    const scripts = fc.constantFrom('', 'hold', 'cw sink');
    expect(expectAgreement(fc.tuple(setups, scripts), 16)).to.be.above(4);
  });

  it('lists the shortest first, and a pair of one colour turned over once', () => {
    const { solutions } = solve(puzzle('chains', 'blobs 4+', 'RR....', 'RR RR'), NO_LIMITS);
    const lengths = solutions.map(({ length }) => length);
    expect(lengths).to.eql(lengths.toSorted());
    // Upright in columns 0 to 2, or flat from columns 0 to 2.
    expect(lengths.filter((length) => length === 1)).to.have.length(6);
  });

  it('goes on from the middle of a puzzle, counting what has popped', () => {
    const game = puzzle('chains', 'colours 2', 'RR..GG', 'RR GG');
    play(game, 'drop');
    expect(solve(game, SOLVE_LIMITS).solutions[0]).to.have.length(1);
  });

  it('finds a way to an empty field through cleared rows', () => {
    const game = puzzle('lines', 'clear', 'XXXX....XX XXXX....XX XXXX....XX', 'J I J');
    const [solution] = solve(game, SOLVE_LIMITS).solutions;
    expect(outcomeOf(solution.reduce(place, game), 0)).to.equal('finished');
  });

  it('prefers the order of pieces that needs no spin', () => {
    const game = puzzle('lines', 'clear', 'XXXXXX.... XXXXXX....', 'L L');
    const [[first]] = solve(game, SOLVE_LIMITS).solutions;
    expect(cellsOf(first.blocks)).to.equal('7,0 8,0 9,0 9,1');
  });

  it('tells no solution from giving up', () => {
    const game = puzzle('chains', 'groupSize 9', '', 'RG BY RG');
    expect(solve(game, SOLVE_LIMITS)).to.deep.include({ solutions: [], isExhaustive: true });
    expect(solve(game, { solutions: 1, fields: 500 })).to.deep.include({
      solutions: [],
      isExhaustive: false,
    });
    const tower = puzzle('lines', 'lines 1', 'X......... '.repeat(32), 'I');
    expect(solve(tower, SOLVE_LIMITS)).to.deep.include({ solutions: [], isExhaustive: false });
  });

  it('stops at the limit of solutions', () => {
    const found = solve(puzzle('chains', 'links 1', 'RR....', 'RR'), {
      ...NO_LIMITS,
      solutions: 2,
    });
    expect([found.solutions.length, found.isExhaustive]).to.eql([2, false]);
  });

  it('reports rising progress a few dozen times at most', () => {
    const fractions = [];
    solve(puzzle('chains', 'groupSize 9', '', 'RG BY RG BY'), SOLVE_LIMITS, (part) =>
      fractions.push(part),
    );
    expect(fractions.length).to.be.within(10, 32);
    expect(fractions).to.eql([...new Set(fractions)].sort((a, b) => a - b));
    expect(fractions.at(-1)).to.equal(1);
  });
});
