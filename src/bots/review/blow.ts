import { totalOf } from '../../engine/match/garbage.ts';
import { rivalOf } from './consequence.ts';
import type { KeyMoment } from './findings.ts';
import { prospectsIn, THREAT } from './prospects.ts';
import { linksIn, type Turn } from './turns.ts';

/** An attack that came more moves than this before the end was not what ended the round. */
const LAST_MOVES = 20;

/** The largest burst of garbage that a round's loser met near its end. `turns` are the seat's, of that round. */
export function blowIn(turns: Turn[], seat: number): KeyMoment | undefined {
  const last = turns[turns.length - 1];
  const end = last.after;
  const isOwn = end.players[seat].outcome !== 'lost';
  const loser = isOwn ? rivalOf(last.game, seat) : seat;
  const { outcome, game: name } = end.players[loser];
  if (outcome !== 'lost') return undefined;

  const late = turns.slice(-LAST_MOVES);
  const views = [...late.map(({ game }) => game), end].map((game) => {
    const all = prospectsIn(game);
    const others = all.filter((_, each) => each !== loser);
    return {
      ...all[loser],
      links: Math.max(...others.map(({ firedLinks }) => firedLinks)),
      shown: totalOf(game.match?.garbage[loser].incoming ?? []),
      attack: game.players[loser].attack,
    };
  });
  const amount = Math.max(...views.map(({ waiting }) => waiting));
  if (amount < THREAT[name]) return undefined;
  const peak = views.findIndex(({ waiting }) => waiting === amount);
  const start = views.findLastIndex(({ waiting }, at) => at < peak && 2 * waiting < amount) + 1;
  const burst = views.slice(start);
  const { room, readyLinks, attack } = views[start];
  const answer = views[views.length - 1].attack - attack;
  // The winner is shown the move that dealt it, and the loser the last in which the tray was fullest.
  const fullest = Math.max(...burst.slice(0, -1).map(({ shown }) => shown));
  const at = isOwn ? start - 1 : views.slice(0, -1).findLastIndex(({ shown }) => shown === fullest);
  const turn = late[Math.min(Math.max(at, isOwn ? 0 : start), late.length - 1)];
  const links = isOwn ? linksIn(turn, seat) : views[start].links;
  return { number: turn.number, blow: { isOwn, amount, links, room, answer, ready: readyLinks } };
}
