// Plays the rule sets that read buttons.
import { BUTTONS } from '../../src/engine/buttons.ts';
import { isOver, outcomeOf, viewOf } from '../../src/engine/game.ts';
import { buttonStep } from '../../src/engine/history/log.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { COSTS, words } from './play.ts';

/** From now on the seat holds just these buttons. */
function holdOnly(recording, buttons, seat = 0) {
  for (const button of BUTTONS) recording.enter(seat, buttonStep(button, buttons.includes(button)));
}

/**
 * Plays a script and returns its events, each with its tick. A word is the buttons to hold, such as
 * `left+cw`, or `.` for none. `*3` holds them for three ticks, and `*next` until a piece appears.
 */
export function hold(recording, script) {
  const events = [];
  const [player] = recording.game.players;
  const report = (event) => events.push({ ...event, tick: player.tick });
  for (const [buttons, times = 1] of words(script).map((each) => each.split('*'))) {
    holdOnly(recording, buttons.split('+'));
    const from = events.length;
    const isDone = (ticks) =>
      times === 'next' ? events.slice(from).some(({ type }) => type === 'spawn') : ticks >= times;
    for (let ticks = 0; !isDone(ticks) && !isOver(recording.game); ticks++) recording.tick(report);
  }
  return events;
}

/** The ticks at which events of this type came. */
export const ticksAt = (events, type) =>
  events.filter((event) => event.type === type).map(({ tick }) => tick);

/** The taps that bring the piece in hand over where it leaves the tidiest stack. */
function tidyTaps(game, seat = 0) {
  const { setup, players } = game;
  const alone = { setup: { ...setup, end: { kind: 'none' }, seats: [setup.seats[seat]] } };
  let best = { cost: Infinity, taps: [] };
  for (const turns of [[], ['cw'], ['ccw'], ['cw', 'cw']]) {
    for (const way of ['left', 'right']) {
      const trial = new Recording({ ...alone, players: [structuredClone(players[seat])] });
      const taps = [...turns];
      hold(trial, turns.map((turn) => `${turn} .`).join(' '));
      while (trial.game.players[0].piece && !isOver(trial.game)) {
        const cost = COSTS.lines(viewOf(trial.game, 0));
        if (cost < best.cost) best = { cost, taps: [...taps] };
        if (!hold(trial, `${way} .`).some(({ type }) => type === 'shift')) break;
        taps.push(way);
      }
    }
  }
  return best.taps;
}

/** Gives the buttons to hold at each tick. It places so many pieces tidily, and then just presses down. */
export function* tidyHands(recording, seat, pieces) {
  const player = () => recording.game.players[seat];
  const isInHand = (number) => player().piece && player().pieces === number && !player().outcome;
  for (let placed = 0; ; placed++) {
    do yield [];
    while (!isInHand(player().pieces));
    const number = player().pieces;
    for (const tap of placed < pieces ? tidyTaps(recording.game, seat) : []) yield* [[tap], []];
    for (let ticks = 0; isInHand(number); ticks++) yield ticks % 100 < 99 ? ['down'] : [];
  }
}

/** Plays every seat with `tidyHands`, by seat for so many pieces, until `isDone` or the end. */
export function playTidily(recording, piecesBySeat, isDone = () => false, report = undefined) {
  const hands = piecesBySeat.map((pieces, seat) => tidyHands(recording, seat, pieces));
  while (!isOver(recording.game) && !isDone()) {
    hands.forEach((hand, seat) => {
      if (!outcomeOf(recording.game, seat)) holdOnly(recording, hand.next().value, seat);
    });
    recording.tick(report);
  }
  return recording;
}
