import type { GameEvent } from '../engine/events.ts';
import type { Field } from '../engine/field.ts';
import { canAct, type Game, type Report } from '../engine/game.ts';
import type { LogMark } from '../engine/history/packed-log.ts';
import { firstMoment, stepsOf, type Moment, type Replay } from '../engine/history/replay.ts';
import { LOGIC } from '../engine/logic.ts';
import type { GameName } from '../engine/setup.ts';
import { plainPlacement, type Placement } from './bot.ts';

/** One piece of a player's, from its appearance to its lock. */
export interface Move {
  /** From 1, counting on through the rounds of a match. */
  number: number;
  /** As the piece appeared, with every seat's well and garbage queue. */
  game: Game;
  placement: Placement;
  ticks: number;
  /** Whether the player topped out before another piece appeared. */
  isFatal: boolean;
  /** The sideways and turning presses that it took, where they are known and matter. */
  presses?: number;
}

export interface LoggedMove extends Move {
  /** How far each log had come as the piece appeared, and the seat's own at the lock. */
  marks: LogMark[];
  end: LogMark;
}

export const emptyPlacement = (): Placement => plainPlacement([]);

/** Fills a placement in from the events of its move. `field` is as the piece found it. */
export function noteEvent(
  placement: Placement,
  event: GameEvent,
  game: GameName,
  field: Field,
): void {
  if (event.type === 'hold') placement.hold = true;
  if (event.type === 'clear') placement.spin = event.clear.spin;
  if (event.type === 'lock') placement.blocks = LOGIC[game].landed(field, event.blocks);
}

/** The setup never changes, and sharing it keeps its rule sets from being merged again. */
export const snapshotOf = (game: Game): Game => ({
  ...structuredClone({ ...game, setup: null }),
  setup: game.setup,
});

function beginMove({ game, marks }: Moment, seat: number): LoggedMove {
  return {
    number: game.players[seat].pieces + 1,
    game: snapshotOf(game),
    marks: [...marks],
    placement: emptyPlacement(),
    end: marks[seat],
    ticks: 0,
    isFatal: false,
  };
}

/** Plays `moment` on in place, and yields the seat's moves. A piece that never locked is no move. */
export function* movesOf(
  replay: Replay,
  seat: number,
  moment = firstMoment(replay.setup),
  onEvent?: Report,
): Generator<LoggedMove, void> {
  const { game, marks } = moment;
  let inHand: LoggedMove | undefined;
  let made: LoggedMove | undefined;
  const report: Report = (event, from) => {
    onEvent?.(event, from);
    const player = from === seat && inHand?.game.players[seat];
    if (inHand && player) noteEvent(inHand.placement, event, player.game, player.field);
  };
  const steps = stepsOf(replay, moment, report);
  do {
    const { tick, outcome } = game.players[seat];
    if (inHand?.placement.blocks.length) {
      made = { ...inHand, end: marks[seat], ticks: tick - inHand.game.players[seat].tick };
      inHand = undefined;
    }
    if (made && outcome === 'lost') made.isFatal = true;
    inHand = canAct(game, seat) ? (inHand ?? beginMove(moment, seat)) : undefined;
    if (made && inHand) {
      yield made;
      made = undefined;
    }
  } while (!steps.next().done);
  if (made) yield made;
}
