import { rowsOf } from '../../src/engine/field.ts';
import { outcomeOf } from '../../src/engine/game.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { greedyMove, play, playerOf, record } from './play.ts';

/** Waits are in ticks, from and to. `slips` is the most wasted pairs of presses for a piece. */
export const STYLES = {
  quick: { think: [5, 25], press: [2, 9], slips: 0 },
  'instant repeat and soft drop': { think: [10, 70], press: [4, 16], slips: 2, instant: true },
  'slow, with many keys': { think: [30, 180], press: [7, 45], slips: 5 },
  'slow, with soft drops': { think: [30, 180], press: [7, 45], slips: 2, rowTicks: 3 },
};

const SLIPS = [
  ['left', 'right'],
  ['right', 'left'],
  ['cw', 'ccw'],
  ['ccw', 'cw'],
];

/** A tidy game, played with a person's uneven timing and wasted presses. */
export function playedInStyle(name, style, seed, pieces = Infinity) {
  const recording = record(name, { seed });
  const { game } = recording;
  const random = makeRandom(seed, 9);
  const wait = ([min, max]) => {
    for (let left = min + draw(random, max - min + 1); left > 0; left--) recording.tick();
  };
  const press = (action) => {
    wait(style.press);
    return recording.act(0, action);
  };
  while (!outcomeOf(game, 0) && playerOf(game).pieces < pieces) {
    wait(style.think);
    for (let slips = draw(random, style.slips + 1); slips > 0; slips--) {
      const [there, back] = SLIPS[draw(random, SLIPS.length)];
      press(there);
      if (style.instant && there === 'left') while (recording.act(0, there));
      press(back);
    }
    const moves = greedyMove(game).slice(0, -1);
    moves.forEach(press);
    if ((style.instant || style.rowTicks) && press('down')) {
      do wait([style.rowTicks ?? 0, style.rowTicks ?? 0]);
      while (recording.act(0, 'down'));
      wait([3, 12]);
      recording.act(0, 'drop');
    } else press('drop');
  }
  return recording;
}

/** What the first seat's player would notice of a well and of the game, which stays put when the state's shape changes. */
export function resultOf(game, seat = 0) {
  const { tick, score, pieces, field } = game.players[seat];
  return { tick, outcome: outcomeOf(game, 0), score, pieces, board: rowsOf(field).join('/') };
}

export const matchResultOf = (game) => ({
  wins: [...game.match.wins],
  seats: game.players.map((_, seat) => resultOf(game, seat)),
});

/** A fixed continuation, long enough to draw on the random generator. */
export function playOn(recording) {
  play(recording, 'next left*3 drop next cw right*3 20 drop next ccw left drop 30 '.repeat(4));
  return recording.game;
}
