import { isAgainstRival } from '../../bots/review/against-rival.ts';
import { labOptionsOf } from '../../catalogue/lab-options.ts';
import { boardOf } from '../../engine/game.ts';
import { matchContextOf } from '../../engine/seat.ts';
import { mistakes } from '../../storage/training.ts';
import type { ReviewedGame } from './reviewed-game.ts';
import { moveAt } from './stops.ts';

/** The player's own mistakes that are mistakes in a well by itself, which is all that the drill shows. */
export function mistakesToDrill({ isOwn, seat, transcript, review }: ReviewedGame) {
  if (!isOwn) return [];
  return review.verdicts.flatMap(({ number, mark, line }) => {
    if (!mark || !line || isAgainstRival(mark.reason)) return [];
    const move = moveAt(transcript, number);
    const isAttacked = matchContextOf(move.game, seat)?.garbage.incoming.length;
    return isAttacked ? [] : { move, better: line.moves[0] };
  });
}

export function keepMistakes(reviewed: ReviewedGame): void {
  const { topic, setup, seat } = reviewed;
  const { game } = setup.seats[seat];
  for (const { move, better } of mistakesToDrill(reviewed)) {
    void mistakes.put(`${game}/${topic}.${move.number}`, {
      date: Date.now(),
      game,
      options: labOptionsOf(setup.seats[seat]),
      board: boardOf(move.game, seat),
      played: move.placement.blocks,
      better: better.blocks,
      spin: better.spin,
    });
  }
}
