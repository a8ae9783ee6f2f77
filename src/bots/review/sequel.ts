import { totalOf } from '../../engine/match/garbage.ts';
import { sumOf } from '../../engine/table.ts';
import { THREAT } from './prospects.ts';
import { attackIn, garbageIn, type Turn } from './turns.ts';

/** What followed a move in a match, until garbage next came in or the round ended. */
export interface Sequel {
  /** What the player sent with the later moves. */
  attack: number;
  /** The garbage that was waiting when it came, or 0 if none came soon. */
  arrived: number;
  /** Whether the round was won soon all the same. */
  isWon: boolean;
}

const SOON = 12;

const waitingIn = ({ match }: Turn['game'], seat: number) =>
  totalOf(match?.garbage[seat].incoming ?? []);

/** `turns` begins with the move's own, and runs to the end of its round. */
export function sequelOf(turns: Turn[], seat: number): Sequel {
  const soon = turns.slice(0, SOON);
  const { game: name } = turns[0].game.players[seat];
  const arrivedIn = (turn: Turn) =>
    garbageIn(turn, seat) && garbageIn(turn, seat) + waitingIn(turn.after, seat);
  const hit = soon.findIndex((turn) => arrivedIn(turn) >= THREAT[name]);
  const before = hit < 0 ? soon : soon.slice(0, hit + 1);
  const winsIn = ({ match }: Turn['game']) => match?.wins[seat] ?? 0;
  return {
    attack: sumOf(before.slice(1).map((turn) => attackIn(turn, seat))),
    arrived: hit < 0 ? 0 : arrivedIn(soon[hit]),
    isWon: soon.some(({ game, after }) => winsIn(after) > winsIn(game)),
  };
}
