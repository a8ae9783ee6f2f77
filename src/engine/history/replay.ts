import { BUTTONS } from '../buttons.ts';
import {
  act,
  changeButton,
  isOver,
  putOut,
  setAway,
  skipIdleTicks,
  startGame,
  tick,
  ticksOf,
  type Game,
  type Report,
} from '../game.ts';
import { receive, setTarget } from '../match/attacks.ts';
import { ignoreEvents } from '../seat.ts';
import type { Setup } from '../setup.ts';
import { PRESENCES, type Log, type Step } from './log.ts';
import { LOG_START, type LogMark } from './packed-log.ts';

export interface Replay {
  setup: Setup;
  /** By seat. */
  logs: Log[];
  /** Its length, since a game may go on after the last entry. */
  ticks: number;
}

/** A moment of a game, and how much of each log led to it. */
export interface Moment {
  game: Game;
  marks: LogMark[];
}

export const firstMoment = (setup: Setup): Moment => ({
  game: startGame(setup),
  marks: setup.seats.map(() => LOG_START),
});

/** Does what an entry says, and tells whether that changed anything. */
export function apply(game: Game, seat: number, step: Step, report = ignoreEvents): boolean {
  const { kind, value = 0 } = step;
  switch (kind) {
    case 'receiveNext':
      return receive(game, seat);
    case 'receive':
      return receive(game, seat, value);
    case 'target':
      return setTarget(game, seat, value, report);
    case 'presence':
      if (PRESENCES[value] === 'out') return putOut(game, seat, report);
      return setAway(game, seat, PRESENCES[value] === 'away', report);
    case 'press':
    case 'release':
      return value < BUTTONS.length && changeButton(game, seat, BUTTONS[value], kind === 'press');
    default:
      return act(game, seat, kind, report);
  }
}

/** Work that plays a whole log lets the page draw after so many steps. */
export const STEPS_BETWEEN_BREAKS = 1000;

/**
 * Plays `moment` on to the end of the replay, in place, yielding it after each entry or tick. A wait
 * in which nothing can happen is a single step, however many hours it lasts.
 */
export function* stepsOf(replay: Replay, moment: Moment, report?: Report): Generator<Moment> {
  const { game, marks } = moment;
  const readers = replay.logs.map((log, seat) => log.entries(marks[seat]));
  const upcoming = readers.map((reader) => reader.next().value);
  for (let now = ticksOf(game); !isOver(game);) {
    const seat = upcoming.findIndex((entry) => entry && entry.tick <= now);
    const entry = upcoming[seat];
    if (entry) {
      apply(game, seat, entry, report);
      marks[seat] = entry.end;
      upcoming[seat] = readers[seat].next().value;
    } else if (now < replay.ticks) {
      const until = Math.min(replay.ticks, upcoming[0]?.tick ?? Infinity);
      if (!skipIdleTicks(game, until)) tick(game, report);
      now = Math.max(now + 1, ticksOf(game));
    } else return;
    yield moment;
  }
}

export function playOut(replay: Replay, report?: Report): Game {
  const moment = firstMoment(replay.setup);
  const steps = stepsOf(replay, moment, report);
  while (!steps.next().done);
  return moment.game;
}

/** As `playOut`, but it yields the share that is done now and then. */
export function* playOutInSteps(replay: Replay): Generator<number, Game> {
  const moment = firstMoment(replay.setup);
  const playing = stepsOf(replay, moment);
  for (let steps = 1; !playing.next().done; steps++) {
    if (steps % STEPS_BETWEEN_BREAKS === 0) yield ticksOf(moment.game) / Math.max(1, replay.ticks);
  }
  return moment.game;
}
