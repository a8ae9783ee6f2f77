// Playing seats from logs that are written elsewhere. A seat never goes further than it has been
// declared to have gone, so nothing is predicted.
import { isOver, type Report } from '../game.ts';
import { dueAttack } from '../match/attacks.ts';
import { isInRound } from '../seat.ts';
import type { LogCopy } from './log-slice.ts';
import type { Recording } from './recording.ts';
import { STEPS_BETWEEN_BREAKS } from './replay.ts';

/** Makes the seat's next entry, or its next tick up to `until`. False if there is none to make. */
export function followStep(
  recording: Recording,
  seat: number,
  { log, ticks }: LogCopy,
  until = ticks,
  report?: Report,
): boolean {
  const { game } = recording;
  // The log may go on past the end, where its own device had not yet heard of that.
  if (isOver(game)) return false;
  const { tick } = game.players[seat];
  // The recording's log is a copy of the start of this one.
  const entry = log.entryAfter(recording.logs[seat].end);
  if (!entry || entry.tick > tick)
    return tick < Math.min(until, ticks) && recording.followTick(seat, report);
  // The sender is played from a log too, and may be yet to make the attack.
  const isEarly = entry.kind === 'receive' && !dueAttack(game, seat, entry.value);
  if (isEarly && isInRound(game, seat)) return false;
  recording.followEntry(seat, entry, report);
  return true;
}

/** Plays the seats that have a copy as far as they can go. It yields now and then, to take a break. */
export function* followAll(
  recording: Recording,
  copies: readonly (LogCopy | null)[],
  report?: Report,
): Generator<void> {
  // One seat's steps can let another go on, so all are tried until none has moved.
  for (let steps = 0, before = -1; steps > before;) {
    before = steps;
    for (const [seat, copy] of copies.entries()) {
      while (copy && followStep(recording, seat, copy, copy.ticks, report))
        if (++steps % STEPS_BETWEEN_BREAKS === 0) yield;
    }
  }
}
