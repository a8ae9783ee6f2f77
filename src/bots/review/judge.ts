import { withBlocks } from '../../engine/field.ts';
import type { Board } from '../../engine/setup.ts';
import type { Budget, Choice, Placement } from '../bot.ts';
import { think } from '../think.ts';
import { holes } from './measures.ts';
import type { Move } from './moves.ts';
import { CRITICS, reasonFor, sizeOf, type Reason, type Result } from './reasons.ts';

/** A move, and one that the bot likes better. */
export interface Mistake {
  number: number;
  board: Board;
  played: Choice;
  better: Choice;
  reason: Reason;
  /** In multiples of the least loss worth a word. */
  cost: number;
}

/** The bots save up for big clears, which is no advice for a race or a crowded field. */
function suitsHurry(played: Result, other: Result): boolean {
  const holesSaved = holes(played.field) - holes(other.field);
  return holesSaved > 0 || (holesSaved === 0 && sizeOf(other.now) >= sizeOf(played.now));
}

/** Null if the bot finds nothing better, or does not know the placement. */
export function judge(move: Move, budget: Budget): Mistake | null {
  const { number, board, situation } = move;
  const { field } = situation;
  const { game } = situation.rules;
  const critic = CRITICS[game];
  const isHurried = move.isHurried || critic.isCrowded(field);
  const landed = ({ blocks }: Placement) => critic.landed(withBlocks(field, blocks));
  const resultOf = (choice: Choice) => ({
    ...choice,
    field: critic.cleared(landed(choice.placement)),
  });

  const choices = think(situation, budget);
  const target = landed(move.played).join();
  const alike = choices.filter(({ placement }) => landed(placement).join() === target);
  const same = alike.find(({ placement }) => placement.spin === move.played.spin) ?? alike.at(0);
  if (!same) return null;
  const played = resultOf({ ...same, placement: { ...same.placement, hold: move.played.hold } });

  for (const choice of choices) {
    const cost = (choice.value - played.value) / critic.realCost(field);
    if (cost <= 0) break;
    const better = resultOf(choice);
    if (isHurried && !suitsHurry(played, better)) continue;
    const reason = reasonFor(game, isHurried, played, better, field);
    if (reason) return { number, board, played, better, reason, cost };
  }
  return null;
}
