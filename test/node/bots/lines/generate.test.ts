import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { columnsOf } from '../../../../src/bots/lines/columns.ts';
import { generate, MOST_MOVES } from '../../../../src/bots/lines/generate.ts';
import { blocksOfMove, spinNameOf, spinOf } from '../../../../src/bots/lines/move.ts';
import {
  asCounted,
  DIFFICULT_CLEARS,
  GARBAGE_ROWS,
  garbageRowsOf,
  play,
  played,
  POSITION_SIZE,
  STREAK,
} from '../../../../src/bots/lines/position.ts';
import { moved } from '../../../../src/engine/field.ts';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { blocksOfPiece, fits, KINDS, turned } from '../../../../src/engine/lines/piece.ts';
import { LINES_PRESETS } from '../../../../src/engine/lines/presets.ts';
import { systemOf } from '../../../../src/engine/lines/rotation.ts';
import { spinOf as spinOfTurn } from '../../../../src/engine/lines/spin.ts';
import { playerOf, start } from '../../../support/play.ts';
import { anyBoard, follow, nameOf } from './support.ts';

function movesFor({ field, piece }, rules, halfTurns = true) {
  const moves = new Int32Array(MOST_MOVES);
  const count = generate(columnsOf(field), KINDS.indexOf(piece.kind), rules, halfTurns, moves);
  return [...moves.subarray(0, count)];
}

const placementOf = (move) => ({
  hold: false,
  blocks: blocksOfMove(move),
  spin: spinNameOf(move),
});

/** Every placement, found one step at a time by the engine's own functions. */
function plainSearch({ field, piece }, rules, turns) {
  const system = systemOf(rules);
  const states = new Map();
  const visit = ({ kind, x, y, facing }, spin) => {
    const state = { kind, x, y, facing, spin };
    if (fits(system, field, state)) states.set(`${x} ${y} ${facing} ${spin}`, state);
  };
  visit(piece, 'none');
  const found = new Set();
  for (const state of states.values()) {
    for (const next of [moved(state, -1, 0), moved(state, 1, 0), moved(state, 0, -1)]) {
      visit(next, 'none');
    }
    for (const quarters of turns) {
      const result = turned(system, field, state, quarters);
      if (result) visit(result.piece, spinOfTurn(field, result, quarters, rules));
    }
    if (fits(system, field, moved(state, 0, -1))) continue;
    found.add(nameOf({ blocks: blocksOfPiece(system, state), spin: state.spin }));
  }
  return [...found].sort();
}

function positionOf({ field, streak, difficultClears }, rules) {
  const position = new Int32Array(POSITION_SIZE);
  position.set(columnsOf(field));
  position[STREAK] = streak;
  position[DIFFICULT_CLEARS] = asCounted(difficultClears, rules);
  position[GARBAGE_ROWS] = garbageRowsOf(field, rules);
  return position;
}

for (const preset of ['standard', 'league']) {
  const rules = LINES_PRESETS[preset];

  describe(`The Lines bot's fast field, under ${preset} rules`, () => {
    it('finds the placements and spins that the engine allows, once each', () => {
      const spun = new Set();
      const property = fc.property(anyBoard, fc.boolean(), (board, halfTurns) => {
        const player = playerOf(start('lines/zen', { ...board, preset }));
        const moves = movesFor(player, rules, halfTurns);
        const names = moves.map((move) => nameOf(placementOf(move)));
        expect(names.sort()).to.deep.equal(
          plainSearch(player, rules, halfTurns ? [1, 2, 3] : [1, 3]),
        );
        if (moves.some(spinOf)) spun.add(player.piece.kind);
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
      expect([...spun]).to.include.members(preset === 'league' ? [...'JLSTZ'] : ['T']);
    });

    it('has only moves that real actions reach, with the same clears and attack', () => {
      const seen = new Set();
      const property = fc.property(
        anyBoard,
        fc.nat(12),
        fc.nat(7),
        (board, streak, difficultClears) => {
          const before = start('lines/zen', { ...board, preset });
          Object.assign(playerOf(before), { streak, difficultClears });
          for (const move of movesFor(playerOf(before), rules)) {
            const game = structuredClone(before);
            const position = positionOf(playerOf(game), rules);
            const real = follow(game, placementOf(move));
            play(position, move, rules);

            expect(nameOf(real)).to.equal(nameOf(placementOf(move)));
            expect([...position]).to.deep.equal([...positionOf(playerOf(game), rules)]);
            expect(played.lines).to.equal(real.clear?.lines ?? 0);
            expect(played.attack).to.equal(playerOf(game).attack);
            if (outcomeOf(game, 0)) expect(played.isFatal, 'fatal').to.be.true;
            seen.add(real.clear?.allClear ? 'all clear' : `${real.spin} ${played.lines}`);
          }
        },
      );
      const examples = [
        { rows: 'XXX....XXX', queue: 'I' },
        { rows: 'XXXXXXXXX. '.repeat(5), queue: 'I' },
        { rows: 'XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX', queue: 'T' },
        { rows: 'X......... ...XXXXXXX X.XXXXXXXX', queue: 'T' },
      ].map((board) => [board, 1, 6]);
      fc.assert(property, { seed: 2, numRuns: 40, examples });
      expect([...seen]).to.include.members(['all clear', 'none 4', 'mini 1', 'full 2', 'full 3']);
    });
  });
}
