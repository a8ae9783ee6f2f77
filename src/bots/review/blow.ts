import type { Game } from '../../engine/game.ts';
import { totalOf } from '../../engine/match/garbage.ts';
import type { GameName } from '../../engine/setup.ts';
import { sumOf } from '../../engine/table.ts';
import { consequenceOf, rivalOf } from './consequence.ts';
import type { KeyMoment } from './findings.ts';
import { prospectsIn, THREAT, type Prospects } from './prospects.ts';
import { attackIn, garbageIn, linksIn, type Turn } from './turns.ts';

/** An attack that came more moves than this before the end was not what ended the round. */
const LAST_MOVES = 20;
/** The garbage for each move that a player takes in their stride. */
const TRICKLE: Record<GameName, number> = { lines: 0.5, chains: 2 };
/** Less than this share of the room in a well does not explain a top-out. */
const LEAST_SHARE = 0.7;

/** All that has left for a seat in this round. */
const sentAt = ({ match }: Game, seat: number): number =>
  sumOf(match?.garbage.flatMap(({ exchanges }) => exchanges[seat].sent) ?? []);

/** How the loser stood at one of the reviewed seat's turns, and the links that were coming at them. */
type Sighting = Prospects & { links: number };

function asLoser({ game }: Turn, seat: number): Sighting {
  const all = prospectsIn(game);
  const others = all.filter((_, each) => each !== seat);
  return { ...all[seat], links: Math.max(...others.map(({ firedLinks }) => firedLinks)) };
}

/** By the winner's next piece some of an attack has landed, so it is measured as it leaves. */
function asWinner(turn: Turn, seat: number): Sighting {
  const rival = consequenceOf(turn, seat, turn.placement)?.rival;
  return {
    ...(rival ?? prospectsIn(turn.game)[rivalOf(turn.game, seat)]),
    links: linksIn(turn, seat),
  };
}

const largestOf = (turns: Turn[], size: (turn: Turn) => number): Turn =>
  turns.reduce((best, turn) => (size(turn) > size(best) ? turn : best));

/** The last turn to begin before the garbage that waits at the end of `turns` had started to land. */
function lastChanceIn(turns: Turn[], seat: number): Turn {
  const lastCalm = turns.slice(0, -1).findLastIndex((turn) => garbageIn(turn, seat) === 0);
  return turns[lastCalm + 1];
}

/** The largest burst of garbage that a round's loser met near its end. `round` is the seat's. */
export function blowIn(round: Turn[], seat: number): KeyMoment | undefined {
  const turns = round.slice(-LAST_MOVES);
  const { game: last, after: end } = turns[turns.length - 1];
  const isOwn = end.players[seat].outcome !== 'lost';
  const loser = isOwn ? rivalOf(last, seat) : seat;
  const { outcome, game: name, attack } = end.players[loser];
  if (outcome !== 'lost') return undefined;

  const seen = turns.map((turn) => (isOwn ? asWinner : asLoser)(turn, seat));
  const inTray = ({ game }: Turn) => totalOf(game.match?.garbage[loser].incoming ?? []);
  const most = Math.max(...seen.map(({ waiting }) => waiting));
  const peak = seen.findIndex(({ waiting }) => waiting === most);
  const rise = seen.findLastIndex(({ waiting }, at) => at < peak && 2 * waiting < most) + 1;
  // A burst may be several attacks in a row. It begins where it most exceeds the usual trickle.
  const sinceEach = turns.map(
    (turn) => inTray(turn) + sentAt(end, loser) - sentAt(turn.game, loser),
  );
  const excess = sinceEach.map((sent, at) => sent - TRICKLE[name] * (turns.length - at));
  const steepest = excess.lastIndexOf(Math.max(...excess));
  const isOneAttack = sinceEach[steepest] < most + Math.max(THREAT[name], most / 2);
  const [start, amount] = isOneAttack ? [rise, most] : [steepest, sinceEach[steepest]];
  if (amount < Math.max(THREAT[name], LEAST_SHARE * seen[start].room)) return undefined;

  const { room, readyLinks: ready } = seen[start];
  const links = isOneAttack ? Math.max(...seen.slice(start).map((each) => each.links)) : 0;
  const answer = attack - turns[start].game.players[loser].attack;
  const since = turns.slice(start);
  const { number } = isOwn
    ? largestOf(since, (turn) => attackIn(turn, seat))
    : lastChanceIn(since.slice(0, since.indexOf(largestOf(since, inTray)) + 1), seat);
  const moves = isOneAttack ? 1 : since.length;
  return { number, blow: { isOwn, amount, links, moves, room, answer, ready } };
}
