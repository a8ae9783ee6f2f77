import type { Report } from '../../src/engine/game.ts';
import { presenceStep } from '../../src/engine/history/log.ts';
import type { Recording } from '../../src/engine/history/recording.ts';
import { isInRound } from '../../src/engine/seat.ts';
import { STANDING_TICKS } from '../../src/online/timing.ts';
import type { BotSource } from '../../src/runtime/bot-source.ts';
import type { Seat } from './seats.ts';

interface Turn {
  state: Seat;
  bot: BotSource | null;
  target: number | undefined;
  /** The tick to reach. */
  until: number;
  report: Report;
}

/**
 * Plays a seat whose log the referee writes: a bot's, or a well that stands. Tells whether that has
 * just put it out for standing too long.
 */
export function standIn(recording: Recording, seat: number, turn: Turn): boolean {
  const { state, bot, target, until, report } = turn;
  const { game } = recording;
  const stoodBefore = state.stoodTicks;
  for (let { tick } = game.players[seat]; tick < until; tick++) {
    const action = !state.isGone && bot?.next(game, seat);
    if (action) recording.act(seat, action, report);
    if (!bot && isInRound(game, seat)) state.stoodTicks++;
    if (state.isGone || state.stoodTicks >= STANDING_TICKS)
      recording.enter(seat, presenceStep('out'), report);
    recording.tick(report, [seat]);
    if (game.players[seat].tick === tick) break;
    if (target !== undefined) recording.enter(seat, { kind: 'target', value: target });
  }
  return stoodBefore < STANDING_TICKS && state.stoodTicks >= STANDING_TICKS;
}
