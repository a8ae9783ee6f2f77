import { expect } from 'chai';
import { startGame } from '../../../src/engine/game.ts';
import { LOGIC, modeOf } from '../../../src/engine/logic.ts';
import { optionsFor } from '../../../src/engine/mode.ts';
import { draw, makeRandom } from '../../../src/engine/random.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { FormatError } from '../../../src/formats/problem.ts';

/** But for puzzles, which are never saved. */
export const EVERY_MODE = Object.entries(LOGIC).flatMap(([game, { modes }]) =>
  Object.keys(modes)
    .filter((mode) => mode !== 'puzzle')
    .map((mode) => ({ game, mode })),
);

export function setupOf(name, more = {}) {
  const [game, mode] = name.split('/');
  const rival = mode === 'versus' && { rival: { game: 'chains', level: 2 } };
  return { game, mode, options: optionsFor(modeOf({ game, mode })), seed: 7, ...rival, ...more };
}

export function newSave(name = 'lines/zen', id = 'first', more = {}) {
  const { game, log } = new Recording(startGame(setupOf(name, more)));
  return { run: { id, challenge: null, presses: 3, faults: 1, splits: [60] }, game, log };
}

/** Takes `steps` random actions, with a few ticks after each. */
export function playAtRandom(recording, steps, seed) {
  const random = makeRandom(seed);
  const { setup } = recording.game;
  const actions = LOGIC[setup.game].actions(modeOf(setup));
  for (let step = 0; step < steps; step++) {
    recording.act(0, actions[draw(random, actions.length)]);
    for (let ticks = draw(random, 20); ticks > 0; ticks--) recording.tick();
  }
}

export function played(save, steps, seed = 1) {
  playAtRandom(new Recording(save.game, save.log), steps, seed);
  return save;
}

/** Lengthens the log by `bytes` without locking a piece. */
export function turned(save, bytes, way = 'cw') {
  const recording = new Recording(save.game, save.log);
  for (let i = 0; i < bytes; i++) recording.act(0, way);
  return save;
}

/** A save in a form that chai can compare, since a log's bytes are private. */
export const plain = ({ log, ...rest }) => structuredClone({ ...rest, log: [...log.bytes()] });

export function problemOf(parse) {
  try {
    parse();
  } catch (error) {
    expect(error).to.be.instanceOf(FormatError);
    return error.problem;
  }
  return expect.fail('It was accepted');
}
