import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { MODES, modeOf } from '../../../src/catalogue/catalogue.ts';
import { makeSetup } from '../../../src/catalogue/variant.ts';
import { BUTTONS, MOST_CHANGES } from '../../../src/engine/buttons.ts';
import { blocksOf } from '../../../src/engine/field.ts';
import { isOver, startGame } from '../../../src/engine/game.ts';
import { buttonStep } from '../../../src/engine/history/log.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { makeReplayFile, parseReplayFile } from '../../../src/formats/stored/replay.ts';
import { makeSave, parseSave } from '../../../src/formats/stored/save.ts';
import { GameRunner } from '../../../src/runtime/game-runner.ts';
import { playTidily } from '../../support/buttons.ts';
import { labelled, playerOf, record, variantOf } from '../../support/play.ts';

const RUN = { id: 'a', challenge: null, presses: 0, faults: 0, splits: [] };

/** A button that goes down or up, or some ticks. */
const mashing = fc.array(
  fc.oneof(fc.tuple(fc.constantFrom(...BUTTONS), fc.boolean()), fc.integer({ min: 1, max: 12 })),
  { minLength: 200, maxLength: 400 },
);

for (const [name, choices] of [
  ['lines/retro', { level: 19 }],
  ['lines/arcade', { start: 400 }],
]) {
  const resumed = ({ game, logs }) => {
    const stored = makeSave({ order: 1, variant: variantOf(name, choices), run: RUN, game, logs });
    const save = parseSave(structuredClone(stored));
    return new Recording(save.game, save.logs);
  };

  describe(`Any game of ${name}`, () => {
    it('is the same when it is saved and resumed at every step, and in its replay', () => {
      const check = (seed, steps) => {
        const straight = record(name, { ...choices, seed });
        let broken = record(name, { ...choices, seed });
        for (const step of steps) {
          for (const recording of [straight, broken]) {
            if (Array.isArray(step)) recording.enter(0, buttonStep(...step));
            else for (let left = step; left > 0; left--) recording.tick();
          }
          broken = resumed(broken);
        }
        expect(broken.game).to.eql(straight.game);
        const file = makeReplayFile(labelled(name, broken, choices));
        expect(playOut(parseReplayFile(file))).to.eql(straight.game);
      };
      fc.assert(fc.property(fc.nat(), mashing, check), { seed: 32, numRuns: 4 });
    });

    it('can be saved at each tick of its clears, and accounts for every cell', () => {
      const recording = record(name, { seed: 0x123456 });
      const player = playerOf(recording);
      playTidily(recording, [20], () => {
        const { field, counts } = playerOf(resumed(recording));
        expect(blocksOf(field).length).to.equal(4 * player.pieces - 10 * counts.lines);
        return player.pieces > 14;
      });
      expect(player.counts.lines).to.be.above(2);
      expect(isOver(recording.game)).to.be.false;
    });
  });
}

describe('buttons', () => {
  it('refuse a press behind too many changes, and never a release', () => {
    const recording = record('lines/retro');
    const change = (button, goesDown) => recording.enter(0, buttonStep(button, goesDown));
    change('down', true);
    const taps = Array.from({ length: 20 }, () => change('cw', true) && change('cw', false));
    expect(taps.filter(Boolean)).to.have.length(MOST_CHANGES / 2);
    expect(change('down', false)).to.be.true;
  });

  it('are read by just the modes that say so', () => {
    for (const mode of Object.keys(MODES.lines)) {
      const name = { game: 'lines', mode, options: { rules: 2 } };
      const rival = modeOf(name).options?.to && { game: 'lines', level: 0 };
      const { buttons } = startGame(makeSetup({ ...name, rival })).players[0];
      expect(buttons !== undefined, mode).to.equal(modeOf(name).readsButtons ?? false);
    }
  });
});

describe('the clock', () => {
  for (const [name, ticks] of [
    ['lines/retro', 4807],
    ['lines/arcade', 4800],
  ]) {
    it(`plays ${ticks} ticks of ${name} in eighty seconds`, () => {
      const runner = new GameRunner();
      runner.load(record(name));
      runner.start(0);
      for (let time = 0; time <= 80_000; time += 100) runner.advanceTo(time + 1);
      expect(playerOf(runner.game).tick).to.equal(ticks);
    });
  }
});
