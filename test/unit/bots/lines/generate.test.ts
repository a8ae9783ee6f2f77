import { expect } from 'chai';
import fc from 'fast-check';
import { columnsOf } from '../../../../src/bots/lines/columns.ts';
import { generate, MOST_MOVES } from '../../../../src/bots/lines/generate.ts';
import { blocksOfMove, spinOf, SPINS } from '../../../../src/bots/lines/move.ts';
import {
  BACK_TO_BACK,
  play,
  played,
  POSITION_SIZE,
  STREAK,
} from '../../../../src/bots/lines/position.ts';
import { moved } from '../../../../src/engine/field.ts';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { attackOf } from '../../../../src/engine/lines/attack.ts';
import { blocksOfPiece, fits, KINDS, turned } from '../../../../src/engine/lines/piece.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { spinOf as spinOfTurn } from '../../../../src/engine/lines/spin.ts';
import { SRS } from '../../../../src/engine/lines/srs.ts';
import { playerOf, start } from '../../play.ts';
import { anyBoard, follow, nameOf } from './support.ts';

function movesFor({ field, piece }, halfTurns = true) {
  const moves = new Int32Array(MOST_MOVES);
  const count = generate(
    columnsOf(field),
    KINDS.indexOf(piece.kind),
    STANDARD_LINES,
    halfTurns,
    moves,
  );
  return [...moves.subarray(0, count)];
}

const placementOf = (move) => ({
  hold: false,
  blocks: blocksOfMove(move),
  spin: SPINS[spinOf(move)],
});

/** Every placement, found one step at a time by the engine's own functions. */
function plainSearch({ field, piece }, turns) {
  const states = new Map();
  const visit = ({ kind, x, y, facing }, spin) => {
    const state = { kind, x, y, facing, spin };
    if (fits(SRS, field, state)) states.set(`${x} ${y} ${facing} ${spin}`, state);
  };
  visit(piece, 'none');
  const found = new Set();
  for (const state of states.values()) {
    for (const next of [moved(state, -1, 0), moved(state, 1, 0), moved(state, 0, -1)]) {
      visit(next, 'none');
    }
    for (const quarters of turns) {
      const result = turned(SRS, field, state, quarters);
      if (result) visit(result.piece, spinOfTurn(field, result, quarters));
    }
    if (fits(SRS, field, moved(state, 0, -1))) continue;
    found.add(nameOf({ blocks: blocksOfPiece(SRS, state), spin: state.spin }));
  }
  return [...found].sort();
}

function positionOf({ field, streak, lastClearWasDifficult }) {
  const position = new Int32Array(POSITION_SIZE);
  position.set(columnsOf(field));
  position[STREAK] = streak;
  position[BACK_TO_BACK] = Number(lastClearWasDifficult);
  return position;
}

describe("The Lines bot's fast field", () => {
  it('finds the placements and spins that the engine allows, once each', () => {
    const property = fc.property(anyBoard, fc.boolean(), (board, halfTurns) => {
      const player = playerOf(start('lines/zen', board));
      const names = movesFor(player, halfTurns).map((move) => nameOf(placementOf(move)));
      expect(names.sort()).to.deep.equal(plainSearch(player, halfTurns ? [1, 2, 3] : [1, 3]));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('has only moves that real actions reach, with the same clears and attack', () => {
    const seen = new Set();
    const property = fc.property(anyBoard, fc.nat(12), fc.boolean(), (board, streak, wasHard) => {
      const before = start('lines/zen', board);
      Object.assign(playerOf(before), { streak, lastClearWasDifficult: wasHard });
      for (const move of movesFor(playerOf(before))) {
        const game = structuredClone(before);
        const position = positionOf(playerOf(game));
        const real = follow(game, placementOf(move));
        play(position, move, false, STANDARD_LINES);

        expect(nameOf(real)).to.equal(nameOf(placementOf(move)));
        expect([...position]).to.deep.equal([...positionOf(playerOf(game))]);
        expect(played.lines).to.equal(real.clear?.lines ?? 0);
        expect(played.attack).to.equal(
          played.lines > 0 ? attackOf(real.clear, STANDARD_LINES.attack) : 0,
        );
        if (outcomeOf(game, 0)) expect(played.isFatal, 'fatal').to.be.true;
        seen.add(real.clear?.allClear ? 'all clear' : `${real.spin} ${played.lines}`);
      }
    });
    const examples = [
      { rows: 'XXX....XXX', queue: 'I' },
      { rows: 'XXXXXXXXX. '.repeat(5), queue: 'I' },
      { rows: 'XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX', queue: 'T' },
      { rows: 'X......... ...XXXXXXX X.XXXXXXXX', queue: 'T' },
    ].map((board) => [board, 1, true]);
    fc.assert(property, { seed: 2, numRuns: 40, examples });
    expect([...seen]).to.include.members(['all clear', 'none 4', 'mini 1', 'full 2', 'full 3']);
  });
});
