import { expect } from 'chai';
import { FRIEND_MODE, MODES } from '../../src/catalogue/catalogue.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { LOGIC } from '../../src/engine/logic.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { rulesAt } from '../../src/engine/seat.ts';
import { FormatError } from '../../src/formats/problem.ts';
import { record, variantOf } from './play.ts';
import { goalOf } from './puzzle.ts';

/** A puzzle needs a board and a goal, and the lab a board. The puzzles cannot be solved by luck. */
const NEEDS = {
  'lines/puzzle': {
    rows: 'XXX....XXX',
    queue: 'I T O L J S Z '.repeat(3),
    goal: goalOf('lines 9'),
  },
  'chains/puzzle': {
    rows: 'RRGGRR GGRRGG',
    queue: 'RG RR GG '.repeat(7),
    goal: goalOf('blobs 99'),
  },
  'lines/lab': { rows: 'XXXXXXXXXX '.repeat(6) },
  'chains/lab': { rows: 'R..... .GBY.. .RGBY. .RGBY. .RGBY.' },
};

/** All that can be saved. A match in a room is kept by the server. */
export const EVERY_MODE = Object.entries(MODES).flatMap(([game, modes]) =>
  Object.keys(modes)
    .filter((mode) => mode !== FRIEND_MODE)
    .map((mode) => `${game}/${mode}`),
);

/** `choices` are as for `setupOf`. */
export function newSave(name = 'lines/zen', id = 'first', choices = {}) {
  const { game, logs } = record(name, { seed: 7, ...NEEDS[name], ...choices });
  const run = { id, challenge: null, presses: 3, faults: 1, splits: [60] };
  return { variant: variantOf(name, choices), run, game, logs };
}

/** Takes `steps` random actions in each seat, with a few ticks after each. */
export function playAtRandom(recording, steps, seed) {
  const random = makeRandom(seed);
  for (let step = 0; step < steps; step++) {
    recording.game.players.forEach(({ game }, seat) => {
      const actions = LOGIC[game].actions(rulesAt(recording.game, seat));
      recording.act(seat, actions[draw(random, actions.length)]);
    });
    for (let ticks = draw(random, 20); ticks > 0; ticks--) recording.tick();
  }
}

export function played(save, steps, seed = 1) {
  playAtRandom(new Recording(save.game, save.logs), steps, seed);
  return save;
}

/** Lengthens the log by `bytes` without locking a piece. */
export function turned(save, bytes, way = 'cw') {
  const recording = new Recording(save.game, save.logs);
  for (let i = 0; i < bytes; i++) recording.act(0, way);
  return save;
}

/** A save in a form that chai can compare, since a log's bytes are private. */
export const plain = ({ logs, ...rest }) => {
  const copy = structuredClone({ ...rest, logs: logs.map((log) => [...log.bytes()]) });
  // Storage adds these.
  for (const stamp of ['order', 'date']) delete copy[stamp];
  return copy;
};

export function problemOf(parse) {
  try {
    parse();
  } catch (error) {
    expect(error).to.be.instanceOf(FormatError);
    return error.problem;
  }
  return expect.fail('It was accepted');
}
