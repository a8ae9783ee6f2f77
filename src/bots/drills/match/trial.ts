import { startGame, type Report } from '../../../engine/game.ts';
import { Recording } from '../../../engine/history/recording.ts';
import type { Placement } from '../../bot.ts';
import { emptyPlacement, noteEvent } from '../../moves.ts';
import { following, Hand, type Pace } from './hand.ts';
import { judgeMatch, type Ruling } from './judge.ts';
import { rivalHand } from './rival.ts';
import { OWN_SEAT, setupOfMatch, type MatchExercise } from './task.ts';

/** The pace at which a solution is shown, and that of a player who has to look for each move. */
export const SHOWN_PACE: Pace = { first: 140, think: 40, press: 8 };
export const SLOW_PACE: Pace = { first: 220, think: 90, press: 10 };

export const solutionHand = (solution: readonly Placement[], pace = SHOWN_PACE): Hand =>
  new Hand(following(solution), pace);

export interface Trial {
  ruling: Ruling;
  moves: Placement[];
  /** The ticks of the player's last lock, and of the ruling. */
  lastLock: number;
  ticks: number;
}

/** Plays an exercise in the engine, against its rival, until it is judged. */
export function tryMatch(exercise: MatchExercise, own: Pick<Hand, 'next'>): Trial {
  const recording = new Recording(startGame(setupOfMatch(exercise)));
  const { game } = recording;
  const player = game.players[OWN_SEAT];
  const hands = [own, rivalHand(exercise.match.rival)];
  const moves: Placement[] = [];
  let [move, before, lastLock] = [emptyPlacement(), player.field, 0];
  const report: Report = (event, seat) => {
    if (seat === OWN_SEAT) noteEvent(move, event, exercise.game, before);
  };
  for (;;) {
    const ruling = judgeMatch(exercise.match, game);
    if (ruling) return { ruling, moves, lastLock, ticks: player.tick };
    before = player.field;
    hands.forEach((hand, seat) => {
      const action = hand.next(game, seat);
      if (action) recording.act(seat, action, report);
    });
    if (player.pieces > moves.length) {
      moves.push(move);
      [move, lastLock] = [emptyPlacement(), player.tick];
    }
    recording.tick();
  }
}
