import type { Game } from '../../engine/game.ts';
import { firstMoment, type Replay } from '../../engine/history/replay.ts';
import type { Setup } from '../../engine/setup.ts';
import { movesOf, snapshotOf, type Move } from '../moves.ts';
import { pressesIn } from './presses.ts';

/** Of a longer game, only the end is reviewed. */
export const MOST_MOVES = 500;

/** One seat's game as its placements, whichever program played it. It is plain data. */
export interface Transcript {
  setup: Setup;
  seat: number;
  moves: Move[];
  /** Each round as it ended, or else as the game was left. A game of one well has one round. */
  ends: Game[];
}

/** It yields the share that is done now and then. */
export function* transcriptOf(replay: Replay, seat: number): Generator<number, Transcript> {
  const { setup, logs, ticks } = replay;
  const moment = firstMoment(setup);
  const { game } = moment;
  const moves: Move[] = [];
  const ends: Game[] = [];
  const played = movesOf(replay, seat, moment, ({ type }, from) => {
    if (type === 'verdict' && from === seat) ends.push(snapshotOf(game));
  });
  for (const move of played) {
    const presses = setup.end.kind === 'lines' ? pressesIn(move, logs[seat], seat) : undefined;
    if (moves.push({ ...move, presses }) > MOST_MOVES) moves.shift();
    yield game.players[seat].tick / Math.max(1, ticks);
  }
  if ((game.match?.round ?? 0) >= ends.length) ends.push(game);
  return { setup, seat, moves, ends };
}
